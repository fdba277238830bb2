import type { Knex } from 'knex';
import { inTurns } from '../../../platform/db/batches';
import { insertMany } from '../../../platform/db/insert-many';
import type { Emit } from '../../../platform/events';
import { UserRow } from '../../identity';
import { setAlarms } from '../../notifications';
import { ClientRow, MemberRow, type SalonRow } from '../../salon';
import { insertVisit } from '../../visits';
import { newAmong, storeHolders } from '../moving-in/holders';
import { keyHashOf, MARKS } from '../moving-in/marks';
import { addLines } from '../repeats';
import type { Placed } from './draft-diary';
import type { TimedLine } from './start-times';
import { type PlannedVisit, quotesIn } from './visits';

export const BOOKING = 'booking';

export const keyHashOfBooking = (line: TimedLine): string => keyHashOf(line, line.starts_at);

/** The client made this booking long ago, so it is news to nobody. */
const tellNobody: Emit = async () => {};

export interface NewBookings {
  salon: SalonRow;
  visits: Map<PlannedVisit, Placed[]>;
  /** The lines that the diary has already. */
  present: TimedLine[];
  members: Pick<MemberRow, 'id' | 'name'>[];
  remind: boolean;
}

/** The caller holds the salon's lock. */
export async function storeBookings(
  trx: Knex,
  { salon, visits, present, members, remind }: NewBookings,
  now: number,
  userId: number,
): Promise<void> {
  const user = await UserRow.query(trx).findById(userId).throwIfNotFound();
  await storeHolders(trx, salon, newAmong([...visits.keys()].map(({ holder }) => holder)), now);
  const storedIds = new Map<number, number>();
  for (const { id, name } of members)
    storedIds.set(id, (await MemberRow.query(trx).insert({ name, salon_id: salon.id, created_at: now })).id);

  const markOf = (line: TimedLine, record_id: number): object => ({
    ...{ salon_id: salon.id, kind: BOOKING, record_id, amount: 0, created_at: now },
    line_hash: line.line_hash,
    key_hash: keyHashOfBooking(line),
  });
  const marks = present.map((line) => markOf(line, 0));
  for await (const batch of inTurns([...visits], 20)) {
    const clients = await ClientRow.query(trx).findByIds(batch.map(([{ holder }]) => holder.id as number));
    for (const [{ holder, items }, placed] of batch) {
      const lines = [...new Set(items.map(({ line }) => line))];
      const note = lines.reduce<string | null>((notes, line) => addLines(notes, line.note), null);
      const visit = await insertVisit(
        trx,
        {
          salon,
          client: clients.find(({ id }) => id === holder.id) as ClientRow,
          quotes: quotesIn(items),
          assignments: placed.map(({ assignment }) => ({
            ...assignment,
            staff_id: storedIds.get(assignment.staff_id) ?? assignment.staff_id,
          })),
          columns: { status: 'confirmed', source: items[0].line.source, note },
        },
        { side: 'salon', user, now, emit: tellNobody },
      );
      if (remind) await setAlarms(trx, visit, now);
      marks.push(...lines.map((line) => markOf(line, visit.id)));
    }
  }
  await insertMany(trx, MARKS, marks);
}
