import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => {};

/** False on the server, and for the render in which the browser adopts the server's markup. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
