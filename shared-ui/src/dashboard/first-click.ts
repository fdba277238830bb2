import type { MouseEventHandler } from 'react';

/** Browsers stop counting taps as one double tap well before people do. */
const DOUBLE_TAP_MS = 600;
const FINGER_PX = 30;

let last = { timeStamp: -DOUBLE_TAP_MS, clientX: 0, clientY: 0 };

/** For a button whose place another takes once it has acted, which a double click would then press too. */
export function onFirstClick(act: () => void): MouseEventHandler {
  return ({ detail, isTrusted, timeStamp, clientX, clientY }) => {
    const isByPointer = isTrusted && detail > 0;
    const isNear = Math.hypot(clientX - last.clientX, clientY - last.clientY) < FINGER_PX;
    if (detail > 1 || (isByPointer && isNear && timeStamp - last.timeStamp < DOUBLE_TAP_MS)) return;
    if (isByPointer) last = { timeStamp, clientX, clientY };
    act();
  };
}
