import { type ImportOptions, tidyParagraphs } from '@nikhaar/contract';
import type { Entry, Values } from './import-kind';

/** An entry with its place among those of its line, counted from 0. */
export type Part = Entry & { part: number; isLeftOut: boolean; original?: Values };

function tidied(typed: Values): Values {
  // A name that comes with an empty last name is the whole name.
  const whole = typed.name !== undefined && typed.last_name === '' ? { middle_name: '', ...typed } : typed;
  return Object.fromEntries(Object.entries(whole).map(([field, text]) => [field, tidyParagraphs(text)]));
}

/** The file's entries in the order of their lines, with the owner's corrections made and choices marked. */
export function withEdits(entries: Entry[], options: ImportOptions): Part[] {
  const keyOf = ({ line, part }: { line: number; part?: number }): string => `${line} ${part ?? 'all'}`;
  const corrections = new Map(options.corrections?.map((each) => [keyOf(each), each.values]));
  const wholeLines = options.leave_out?.map((line) => ({ line })) ?? [];
  const leftOut = new Set([...wholeLines, ...(options.leave_out_parts ?? [])].map(keyOf));

  let part = 0;
  return entries
    .toSorted((a, b) => a.line - b.line)
    .map((entry, at, all) => {
      const { line } = entry;
      part = all[at - 1]?.line === line ? part + 1 : 0;
      const [ofLine, ofPart] = [corrections.get(keyOf({ line })), corrections.get(keyOf({ line, part }))];
      // One name or one price for a whole line says that the line is one record.
      const isReplaced = part > 0 && (ofLine?.name ?? ofLine?.price) !== undefined;
      const isLeftOut = isReplaced || leftOut.has(keyOf({ line })) || leftOut.has(keyOf({ line, part }));
      if (isReplaced || !(ofLine ?? ofPart)) return { ...entry, part, isLeftOut };
      const values = { ...entry.values, ...tidied({ ...ofLine, ...ofPart }) };
      return { line, part, isLeftOut, values, original: entry.values };
    });
}
