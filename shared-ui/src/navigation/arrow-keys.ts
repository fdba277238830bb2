import type { KeyboardEvent } from 'react';

const KEYS = { row: ['ArrowLeft', 'ArrowRight'], column: ['ArrowUp', 'ArrowDown'] } as const;

/** Moves the focus among the elements of a role by the arrow keys, Home and End, and returns the new one. */
export function moveFocus(
  event: KeyboardEvent<HTMLElement>,
  role: string,
  direction: keyof typeof KEYS,
): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(`[role=${role}]`)];
  const present = items.indexOf(event.target as HTMLElement);
  const [back, forward] = KEYS[direction];
  const indexByKey: Record<string, number> = {
    [back]: Math.max(present, 0) - 1,
    [forward]: (present + 1) % items.length,
    Home: 0,
    End: -1,
  };
  const index = indexByKey[event.key];
  if (index === undefined) return undefined;

  event.preventDefault();
  const next = items.at(index);
  next?.focus();
  return next;
}
