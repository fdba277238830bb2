import { westernDigits } from '@nikhaar/contract';
import { quoted } from '../check-fields';
import type { Part } from '../edits';

/** Follows a workbook's date whose day and month may have changed places. */
export const SWAPPED = '(or month first)';

const PAIR = /(?<![\d:/.-])(\d\d?)([-/.])(\d\d?)(?:\2\d\d|$)/;

/** Why the file's dates cannot simply be read with the day first. One stray date among others is its own line's fault. */
export function doubtAboutOrder(
  entries: Part[],
  fields: readonly string[],
): { line: number; message: string } | undefined {
  let monthFirst: { line: number; text: string } | undefined;
  let hasDayFirst = false;
  for (const { line, values, original = values, skip } of entries) {
    for (const text of skip ? [] : fields.map((field) => original[field] ?? '')) {
      if (text.endsWith(SWAPPED)) {
        const date = quoted(text.replace(` ${SWAPPED}`, ''));
        const message = `Excel may have swapped the day and the month in ${date}, because it took only some of this column for dates. Say which comes first`;
        return { line, message };
      }
      const [, first = 0, , second = 0] = PAIR.exec(westernDigits(text.slice(0, 80)))?.map(Number) ?? [];
      if (first > 12 && second <= 12) hasDayFirst = true;
      if (first <= 12 && second > 12 && second <= 31) monthFirst ??= { line, text };
    }
  }
  if (!monthFirst || hasDayFirst) return undefined;
  const message = `This file seems to have the month before the day, as in ${quoted(monthFirst.text)} on line ${monthFirst.line}. Say which comes first`;
  return { line: monthFirst.line, message };
}
