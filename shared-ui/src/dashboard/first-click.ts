import type { MouseEventHandler } from 'react';

/** For a button whose place another takes once it has acted, which a double click would then press too. */
export function onFirstClick(act: () => void): MouseEventHandler {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
