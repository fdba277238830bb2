import {
  addToWaitlist,
  bookOffer,
  type DeskWaitlistEntry,
  dayOf,
  joinWaitlist,
  leaveWaitlist,
  listMyWaitlist,
  listWaitlist,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { transact } from '../../platform/db/transaction';
import { handle, type Route, type Scope } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import { once } from '../../platform/http/request-key';
import { insertDeskVisit, salonOpenTo } from '../booking';
import { changeRecord, clientAtDesk, findSalon, refuseIfShut, roleAt, salonFor } from '../salon';
import { loadVisit, presentVisit, type VisitRow } from '../visits';
import { joinLine } from './join';
import { endEntry, offerFreeTimes } from './offers';
import { presentEntries } from './present';
import { entriesInLine, IN_LINE, WaitlistRow } from './waitlist-row';

const byId =
  (id: number) =>
  (db: Knex): PromiseLike<WaitlistRow | undefined> =>
    WaitlistRow.query(db).findById(id);

function comingEntries(db: Knex, now: number): QueryBuilder<WaitlistRow> {
  return entriesInLine(db).where('day', '>=', dayOf(now)).clearOrder().orderBy(['day', 'id']);
}

async function joinOnce(
  trx: Knex,
  { requestKey, now }: Pick<Scope, 'requestKey' | 'now'>,
  join: () => Promise<WaitlistRow>,
): Promise<DeskWaitlistEntry> {
  const entry = await once(trx, requestKey, join, (id) => byId(id)(trx));
  return (await presentEntries(trx, [entry], now))[0] as DeskWaitlistEntry;
}

export const waitlistRoutes: Route[] = [
  handle(joinWaitlist, ({ db, user, params, body, config, ...scope }) =>
    transact(db, { salonId: params.id, userId: user.id }, (trx) =>
      joinOnce(trx, scope, async () =>
        joinLine(
          trx,
          await salonOpenTo(trx, params.id, user, config),
          { customer_id: user.id },
          body,
          scope.now,
        ),
      ),
    ),
  ),

  handle(listMyWaitlist, async ({ db, user, now }) =>
    presentEntries(db, await comingEntries(db, now).where('customer_id', user.id), now),
  ),

  handle(leaveWaitlist, async ({ db, user, params, now }) => {
    const found = await byId(params.id)(db);
    if (!found || (found.customer_id !== user.id && !(await roleAt(db, found.salon_id, user))))
      throw notFound('Record');
    await transact(db, { salonId: found.salon_id }, async (trx) => {
      const entry = await byId(found.id)(trx);
      if (!entry || !IN_LINE.includes(entry.status)) return;
      await endEntry(trx, entry, 'left');
      await offerFreeTimes(trx, { salonId: entry.salon_id, day: entry.day, now });
    });
  }),

  handle(listWaitlist, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    return presentEntries(db, await comingEntries(db, now).where('salon_id', salon.id), now);
  }),

  handle(addToWaitlist, ({ db, user, params, body, ...scope }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      return joinOnce(trx, scope, async () => {
        refuseIfShut(salon);
        const client = await clientAtDesk(trx, salon.id, body, scope.now);
        return joinLine(trx, salon, { client_id: client.id }, body, scope.now);
      });
    }),
  ),

  handle(bookOffer, async ({ db, user, params, requestKey, now, emit }) => {
    const { id } = await changeRecord({ db, user }, 'Record', byId(params.id), (trx, entry) => {
      async function book(): Promise<VisitRow> {
        const { client_id, service_ids, staff_id, offer_starts_at: date } = entry;
        if (!client_id) throw conflict('wrong_status', 'They joined online, and book the offer themselves');
        if (!date) throw conflict('time_unavailable', 'No time is on offer to them now');
        const booking = {
          client_id,
          service_ids,
          staff_id,
          date,
          source: 'phone',
          override: undefined,
        } as const;
        return insertDeskVisit(trx, {
          salon: await findSalon(trx, entry.salon_id),
          user,
          booking,
          now,
          emit,
        });
      }
      return once(trx, requestKey, book, (made) => loadVisit(trx, made));
    });
    return presentVisit({ visit: await loadVisit(db, id), side: 'salon' });
  }),
];
