import { flushSync } from 'react-dom';

/**
 * Closes a dialog and puts the focus on the saved visit, if the diary shows it. The dialog would give the focus
 * back to the gap or the block that opened it, and saving has just removed that.
 */
export function closeOnVisit(close: () => void, visitId: number): void {
  flushSync(close);
  // The query cache tells the diary of the change on a timer of its own, and this one runs after it.
  setTimeout(() => document.querySelector<HTMLElement>(`[data-visit='${visitId}'] > button`)?.focus());
}
