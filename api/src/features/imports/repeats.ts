import { fold, type SkippedLine } from '@nikhaar/contract';
import type { RowPlace } from './import-kind';

/** `notes` with those lines of `more` that it does not have yet. */
export function addLines(notes: string | null, more: string | null): string | null {
  if (!notes || !more || notes === more) return notes || more;
  const held = new Set(notes.split('\n').map(fold));
  return [notes, ...more.split('\n').filter((line) => line && !held.has(fold(line)))].join('\n');
}

export function repeatOf({ line, part, name }: RowPlace & { name: string }, first: RowPlace): SkippedLine {
  return { line, part, text: name, message: `The same as line ${first.line}`, can_keep: false };
}
