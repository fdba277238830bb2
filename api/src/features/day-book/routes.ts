import {
  addBookEntry,
  type BookEntry,
  closeDay,
  correctPayment,
  type DayBook,
  dayOf,
  daysOfMonth,
  getDayBook,
  getMonth,
  listDayCloses,
  listExpenses,
  reopenDay,
  reverseBookEntry,
  setOpeningCash,
  spanOfDays,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { countOf, pageFrom, pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { once } from '../../platform/http/request-key';
import type { UserRow } from '../identity';
import { PaymentRow } from '../sales';
import { changeRecord, roleAt, salonFor } from '../salon';
import { bookOf } from './book';
import { DayCloseRow } from './book-rows';
import { closeBook, reopenBook, setOpening } from './close-day';
import { isOwners, readEntries, readEntry } from './entries';
import { COST_KINDS, monthOf } from './month';
import { presentBook, presentClose } from './present';
import { correctMethod, reverseEntry } from './put-right';
import { writeEntry } from './write-entry';

const owns = async (db: Knex, salonId: number, user: UserRow): Promise<boolean> =>
  (await roleAt(db, salonId, user)) === 'owner';

async function readBook(
  { db, user, params, now }: HandlerInput<typeof getDayBook | typeof setOpeningCash>,
  day = dayOf(now),
): Promise<DayBook> {
  const salon = await salonFor(db, params.id, user, 'desk');
  return presentBook(db, await bookOf(db, salon.id, day), await owns(db, salon.id, user), now);
}

/** Adds the entries that put a payment right, once, and answers with the last. */
function putRight(
  scope: HandlerInput<typeof reverseBookEntry>,
  change: (trx: Knex, payment: PaymentRow) => Promise<PaymentRow>,
): Promise<BookEntry> {
  const { user, params, requestKey } = scope;
  const find = (db: Knex, id = params.id): PromiseLike<PaymentRow | undefined> =>
    PaymentRow.query(db).findById(id);
  return changeRecord(scope, 'Payment', find, async (trx, payment) => {
    if (isOwners(payment)) await salonFor(trx, payment.salon_id, user, 'owner');
    const { id } = await once(
      trx,
      requestKey,
      () => change(trx, payment),
      (made) => find(trx, made),
    );
    return readEntry(trx, id, await owns(trx, payment.salon_id, user));
  });
}

export const dayBookRoutes: Route[] = [
  handle(getDayBook, (scope) => readBook(scope, scope.query.date)),

  handle(setOpeningCash, async (scope) => {
    const { db, user, params, body } = scope;
    await transact(db, { salonId: params.id }, async (trx) =>
      setOpening(trx, (await salonFor(trx, params.id, user, 'desk')).id, body.amount, scope),
    );
    return readBook(scope);
  }),

  handle(addBookEntry, (scope) =>
    transact(scope.db, { salonId: scope.params.id }, async (trx) => {
      const { user, params, body, requestKey } = scope;
      const salon = await salonFor(trx, params.id, user, isOwners(body) ? 'owner' : 'desk');
      const { id } = await once(
        trx,
        requestKey,
        () => writeEntry(trx, salon.id, body, scope),
        (made) => PaymentRow.query(trx).findById(made),
      );
      return readEntry(trx, id, await owns(trx, salon.id, user));
    }),
  ),

  handle(reverseBookEntry, (scope) => putRight(scope, (trx, payment) => reverseEntry(trx, payment, scope))),

  handle(correctPayment, (scope) =>
    putRight(scope, (trx, payment) => correctMethod(trx, payment, scope.body.method, scope)),
  ),

  handle(closeDay, (scope) =>
    transact(scope.db, { salonId: scope.params.id }, async (trx) => {
      const { user, params, body, requestKey } = scope;
      const salon = await salonFor(trx, params.id, user, 'desk');
      const close = await once(
        trx,
        requestKey,
        () => closeBook(trx, salon.id, body, scope),
        (id) => DayCloseRow.query(trx).findById(id),
      );
      return presentClose(trx, close);
    }),
  ),

  handle(listDayCloses, async ({ db, user, params, query }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const closes = DayCloseRow.query(db)
      .where('salon_id', salon.id)
      .orderBy('day', 'desc')
      .orderBy('id', 'desc');
    const { items, total } = await pageOf(closes, query, (close) => close);
    return { items: await Promise.all(items.map((close) => presentClose(db, close))), total };
  }),

  handle(reopenDay, (scope) =>
    changeRecord(
      scope,
      'Day close',
      (db) => DayCloseRow.query(db).findById(scope.params.id),
      async (trx, close) => {
        await salonFor(trx, close.salon_id, scope.user, 'owner');
        await reopenBook(trx, close, scope);
        return presentClose(trx, close);
      },
    ),
  ),

  handle(getMonth, async ({ db, user, params, query }) =>
    monthOf(db, (await salonFor(db, params.id, user, 'owner')).id, query.month),
  ),

  handle(listExpenses, async ({ db, user, params, query }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const costs = db('payments')
      .where('payments.salon_id', salon.id)
      .whereIn('payments.kind', COST_KINDS)
      .whereBetween('payments.created_at', spanOfDays(...daysOfMonth(query.month)))
      .orderBy('payments.id', 'desc');
    const read = (skipped: number): Promise<BookEntry[]> =>
      readEntries(db, costs.clone().offset(skipped).limit(query.per_page), true);
    return pageFrom(query, read, () => countOf(costs));
  }),
];
