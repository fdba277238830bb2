import type { KeyboardEvent } from 'react';

const SIDEWAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const UP_OR_DOWN: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function stopsOf(column: Element | undefined): HTMLElement[] {
  return [...(column?.querySelectorAll<HTMLElement>('[data-stop] > button') ?? [])];
}

function nearestTo(from: HTMLElement, stops: HTMLElement[]): HTMLElement | undefined {
  const { top } = from.getBoundingClientRect();
  const distance = (stop: HTMLElement): number => {
    const box = stop.getBoundingClientRect();
    return Math.max(box.top - top - 4, top + 4 - box.bottom, 0);
  };
  return [...stops].sort((a, b) => distance(a) - distance(b))[0];
}

/** Up and down walk through a column's visits and gaps. Left and right go to the same time in the next column. */
export function moveInGrid(event: KeyboardEvent<HTMLElement>): void {
  const from = event.target as HTMLElement;
  const columns = [...event.currentTarget.querySelectorAll('[data-column]')];
  const index = columns.findIndex((column) => column.contains(from));
  const stops = stopsOf(columns[index]);
  const [across, along] = [SIDEWAYS[event.key], UP_OR_DOWN[event.key]];
  if (!stops.includes(from) || event.altKey || !(across || along)) return;

  event.preventDefault();
  if (along) stops[stops.indexOf(from) + along]?.focus();
  else {
    const beyond = across === 1 ? columns.slice(index + 1) : columns.slice(0, index).reverse();
    nearestTo(from, beyond.map(stopsOf).find((each) => each.length > 0) ?? [])?.focus();
  }
}
