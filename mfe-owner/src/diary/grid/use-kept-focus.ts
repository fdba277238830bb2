import { type FocusEventHandler, useEffect, useRef } from 'react';

interface Place {
  stop: HTMLElement;
  column: Element;
  top: number;
}

/**
 * Blocking a gap, freeing a block or somebody else's booking removes the button that has the focus, which would send
 * the keyboard back to the top of the page. This gives the focus to whatever took its place. It returns the grid's
 * `onFocus`.
 */
export function useKeptFocus(): FocusEventHandler {
  const last = useRef<Place>(null);

  useEffect(() => {
    if (!last.current || document.querySelector('dialog[open]')) return;
    const { stop, column, top } = last.current;
    if (stop.contains(document.activeElement)) return;

    last.current = null;
    if (stop.isConnected || document.activeElement !== document.body) return;
    const stops = [...column.querySelectorAll<HTMLElement>('[data-stop]')];
    const heir = stops.filter(({ offsetTop }) => offsetTop <= top).at(-1) ?? stops[0];
    heir?.querySelector('button')?.focus({ preventScroll: true });
  });

  return ({ target }) => {
    const stop = target.closest<HTMLElement>('[data-stop]');
    const column = target.closest('[data-column]');
    last.current = stop && column && { stop, column, top: stop.offsetTop };
  };
}
