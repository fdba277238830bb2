import {
  createSale,
  dayOf,
  getSale,
  getSharedBill,
  getTill,
  keepAdvance,
  listSales,
  paySale,
  refundClientPackage,
  refundSale,
  shareSale,
  voidGiftCard,
  voidSale,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import { once, onlyOnce } from '../../platform/http/request-key';
import { limitCodeGuesses } from '../../platform/throttle/limits';
import { ClientPackageRow, presentWithLedger } from '../packages';
import { GiftCardRow } from '../prepaid';
import { changeRecord, ownRecord, salonFor } from '../salon';
import { visitsWithParts } from '../visits';
import { collectDues } from './dues/collect';
import { linkTokenOf } from './link-token';
import { pageOfSales } from './list-sales';
import { presentCreditNote, presentDocument, presentSale } from './present';
import { CreditNoteRow, SaleRow } from './sale-rows';
import { keepAdvanceOf } from './selling/keep-advance';
import { sell } from './selling/sell';
import { tillOf } from './selling/till';
import { statementOf } from './statement';
import { refund } from './taking-back/refund';
import { refundGiftCard } from './taking-back/refund-gift-card';
import { refundPackage } from './taking-back/refund-package';
import { undoSale } from './taking-back/void-sale';

const findSale = (db: Knex, id: number): PromiseLike<SaleRow | undefined> => SaleRow.query(db).findById(id);

function changeSale<Result>(
  scope: HandlerInput<typeof getSale>,
  change: (trx: Knex, sale: SaleRow) => Promise<Result>,
): Promise<Result> {
  return changeRecord(scope, 'Sale', (db) => findSale(db, scope.params.id), change);
}

export const saleRoutes: Route[] = [
  handle(getTill, async ({ db, user, params, now }) =>
    tillOf(db, await salonFor(db, params.id, user, 'desk'), now),
  ),

  handle(createSale, async (scope) => {
    const { db, user, params, body, requestKey, now } = scope;
    const issue = (): Promise<SaleRow> =>
      transact(db, { salonId: params.id }, async (trx) => {
        const salon = await salonFor(trx, params.id, user, 'desk');
        return once(
          trx,
          requestKey,
          () => sell(trx, salon, body, scope),
          (id) => findSale(trx, id),
        );
      });
    return presentSale(
      db,
      await (body.payments.some(({ code }) => code) ? limitCodeGuesses(scope, issue) : issue()),
      now,
    );
  }),

  handle(getSale, async ({ db, user, params, now }) =>
    presentSale(db, await ownRecord(db, user, 'Sale', () => findSale(db, params.id)), now),
  ),

  handle(listSales, async ({ db, user, params, query }) =>
    pageOfSales(db, (await salonFor(db, params.id, user, 'desk')).id, query),
  ),

  handle(paySale, (scope) =>
    changeSale(scope, async (trx, sale) => {
      const { salon_id, client_id, id: sale_id } = sale;
      if (!client_id) throw conflict('overpaid', 'Nothing is due', 'amount');
      await onlyOnce(trx, scope.requestKey, () =>
        collectDues(trx, { salon_id, client_id, sale_id }, scope.body, scope),
      );
      return presentSale(trx, sale, scope.now);
    }),
  ),

  handle(refundSale, (scope) =>
    changeSale(scope, async (trx, sale) => {
      const issue = async (): Promise<CreditNoteRow> =>
        refund(trx, await statementOf(trx, sale), scope.body, scope);
      const note = await once(trx, scope.requestKey, issue, (id) => CreditNoteRow.query(trx).findById(id));
      return presentCreditNote(await statementOf(trx, sale), note);
    }),
  ),

  handle(voidSale, (scope) =>
    changeSale(scope, async (trx, sale) => {
      await undoSale(trx, sale, scope);
      return presentSale(trx, sale, scope.now);
    }),
  ),

  handle(keepAdvance, (scope) =>
    changeRecord(
      scope,
      'Appointment',
      (db) => visitsWithParts(db).findById(scope.params.id),
      async (trx, visit) => {
        const sale = await once(
          trx,
          scope.requestKey,
          () => keepAdvanceOf(trx, visit, scope),
          (id) => findSale(trx, id),
        );
        return presentSale(trx, sale, scope.now);
      },
    ),
  ),

  handle(voidGiftCard, (scope) =>
    changeRecord(
      scope,
      'Gift card',
      (db) => GiftCardRow.query(db).findById(scope.params.id),
      async (trx, card) => {
        await onlyOnce(trx, scope.requestKey, () => refundGiftCard(trx, card, scope.body.method, scope));
        return { id: card.id, refunded: card.amount };
      },
    ),
  ),

  handle(refundClientPackage, (scope) =>
    changeRecord(
      scope,
      'Package',
      (db) => ClientPackageRow.query(db).findById(scope.params.id),
      async (trx, held) => {
        await onlyOnce(trx, scope.requestKey, () => refundPackage(trx, held, scope.body, scope));
        return presentWithLedger(trx, held, dayOf(scope.now));
      },
    ),
  ),

  handle(shareSale, (scope) =>
    changeSale(scope, async (trx, sale) => ({ token: await linkTokenOf(trx, sale) })),
  ),

  handle(getSharedBill, async ({ db, params }) => {
    const sale = await SaleRow.query(db).findOne({ link_token: params.token });
    if (!sale) throw notFound('Bill');
    return presentDocument(db, await statementOf(db, sale), 'customer');
  }),
];
