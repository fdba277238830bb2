import { dayOf } from '@nikhaar/contract';
import { transact } from '../../platform/db/transaction';
import type { Resources } from '../../platform/http/handle';
import { quietSince } from '../../platform/outbox/quiet-hours';
import { offerFreeTimes } from './offers';
import { entriesInLine, IN_LINE } from './waitlist-row';

/**
 * A time can come free through any write to a salon, such as leave withdrawn or hours made longer. Every write changes
 * the salon's revision, so this looks again at each line whose salon has a new one, or whose offer has run out.
 */
export async function watchWaitlists(
  { db, clock, log }: Pick<Resources, 'db' | 'clock' | 'log'>,
  signal?: AbortSignal,
): Promise<void> {
  const isQuiet = Boolean(quietSince(clock()));
  const salonIds: number[] = await db('waitlist_entries as entry')
    .join('salons', 'salons.id', 'entry.salon_id')
    .whereIn('entry.status', IN_LINE)
    .where((due) => {
      due.where('offer_expires_at', '<=', clock()).orWhere('day', '<', dayOf(clock()));
      if (!isQuiet) due.orWhereNull('seen_revision').orWhereRaw('seen_revision <> salons.revision');
    })
    .distinct()
    .pluck('entry.salon_id');

  for (const salonId of salonIds) {
    if (signal?.aborted) return;
    await transact(db, { salonId }, async (trx) => {
      const now = clock();
      await offerFreeTimes(trx, { salonId, now });
      const { revision } = await trx('salons').where('id', salonId).first('revision');
      await entriesInLine(trx)
        .clearOrder()
        .where('salon_id', salonId)
        .patch({ seen_revision: quietSince(now) ? null : revision });
    }).catch((err: unknown) => log.error({ err, salon: salonId }, 'Work on a waitlist failed'));
  }
}
