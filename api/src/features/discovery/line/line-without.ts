import { tidyLine } from '@nikhaar/contract';
import type { Part } from './parts';
import type { Token } from './tokens';

/** Words that only tie the part after them, or the one before, to the rest of the line. */
const LEADS_IN = /^(in|at|on|for|near|and|this|next)$/;
const LEADS_OUT = /^(mein|me|ko|ka|ki|ke|liye|wal[aie]|madhe|में|को|का|की|के|लिए|वाल[ाीे]|मध्ये|साठी)$/;

/** A part as it was typed. */
export function textOf(line: string, { tokens }: Part): string {
  const spans = tokens.toSorted((a, b) => a.start - b.start);
  return spans
    .map(({ start, end }, index) => {
      const previous = spans[index - 1];
      if (previous?.start === start) return '';
      const gap = previous ? line.slice(previous.end, start) : '';
      return (/[\p{L}\p{N}]/u.test(gap) ? ' ' : gap) + line.slice(start, end);
    })
    .join('');
}

/** The line with some of its parts taken out: "haircut in pune" without the city is "haircut". */
export function lineWithout(line: string, parts: readonly Part[], unwanted: readonly Part[]): string {
  const gone = new Set(unwanted);
  const isTie = (part: Part | undefined, tie: RegExp): part is Part =>
    (part?.kind === 'filler' || part?.kind === 'and') && part.tokens.every(({ word }) => tie.test(word));
  for (const at of unwanted.map((part) => parts.indexOf(part))) {
    for (let before = at - 1; isTie(parts[before], LEADS_IN); before--) gone.add(parts[before] as Part);
    for (let after = at + 1; isTie(parts[after], LEADS_OUT); after++) gone.add(parts[after] as Part);
  }

  const blank = (text: string, { start, end }: Token): string =>
    text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);
  const rest = [...gone].flatMap(({ tokens }) => tokens).reduce(blank, line);
  return tidyLine(rest.replace(/(?<!\S)[^\p{L}\p{N}\s₹<>&+@]+(?!\S)/gu, '')).replace(/,$/, '');
}
