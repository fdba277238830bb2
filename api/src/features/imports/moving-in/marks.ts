// A mark is what an imported line leaves behind. It outlasts any change to the record, such as a booking that is
// moved or a wallet that is spent, and that is why the same file adds nothing later.

import { type ImportError, MAX_MOVED_IN } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { loadInTurns } from '../../../platform/db/batches';
import { searchKeyOf } from '../../../platform/db/key';
import { groupBy } from '../../../platform/group-by';
import { hashOf } from '../../../platform/hash';
import { fileError } from '../report';
import type { Whose } from './whose';

export const MARKS = 'import_marks';

export interface Mark {
  id: number;
  /** `booking`, or a kind of balance. It says which table `record_id` is of. */
  kind: string;
  /** 0 where the salon had the like already, and the line added nothing. */
  record_id: number;
  line_hash: string;
  key_hash: string;
  amount: number;
}

/** Of whose a line is and what it is about, so that it is known again in a file that was saved another way. */
export function keyHashOf({ name, phone, old_id }: Whose, ...about: (string | number)[]): string {
  return hashOf(JSON.stringify([searchKeyOf(name), phone ?? old_id, ...about]));
}

export async function marksOf(db: Knex, salon_id: number, kinds: readonly string[]): Promise<Mark[]> {
  const marks: Mark[] = [];
  const load = (ids: number[]): PromiseLike<Mark[]> => db(MARKS).whereIn('id', ids).orderBy('id');
  for await (const batch of loadInTurns(
    db(MARKS).where({ salon_id }).whereIn('kind', kinds).orderBy('id'),
    load,
  ))
    marks.push(...batch);
  return marks;
}

/** Pairs each line that has no partner yet with an earlier record of the same key. A record is paired only once. */
export function pairOff<Line, Earlier>(
  pairs: Map<Line, Earlier>,
  [lines, keyOfLine]: [readonly Line[], (line: Line) => string | undefined],
  [earlier, keyOfEarlier]: [readonly Earlier[], (earlier: Earlier) => string | undefined],
): void {
  const taken = new Set(pairs.values());
  const free = groupBy(earlier.filter((each) => !taken.has(each)).reverse(), keyOfEarlier);
  for (const line of lines) {
    const key = pairs.has(line) ? undefined : keyOfLine(line);
    const partner = key === undefined ? undefined : free.get(key)?.pop();
    if (partner) pairs.set(line, partner);
  }
}

/** How many records the first try of a retried import added. */
export function addedAfter(marks: Iterable<Mark | undefined>, lastId: number): number {
  const own = [...marks].flatMap((mark) =>
    mark?.record_id && mark.id > lastId ? `${mark.kind} ${mark.record_id}` : [],
  );
  return new Set(own).size;
}

export function overLimit(count: number, what: string): ImportError[] {
  const [most, found] = [MAX_MOVED_IN, count].map((each) => each.toLocaleString('en-IN'));
  const message = `One file can bring ${most} ${what}, and this one has ${found}. Split it, and import each part`;
  return count > MAX_MOVED_IN ? [fileError(1, message)] : [];
}
