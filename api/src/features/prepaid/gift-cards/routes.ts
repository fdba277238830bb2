import {
  addMyGiftCard,
  getGiftCard,
  getGiftCardSummary,
  listGiftCards,
  listMyGiftCards,
  readCode,
  sellGiftCard,
} from '@nikhaar/contract';
import { keyOf } from '../../../platform/db/key';
import { pageOf } from '../../../platform/db/page';
import { transact } from '../../../platform/db/transaction';
import { handle, type Route } from '../../../platform/http/handle';
import { notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { limitCodeGuesses } from '../../../platform/throttle/limits';
import { isPremium, roleAt, salonFor } from '../../salon';
import { GiftCardEntryRow, GiftCardRow } from './gift-card-rows';
import { unknownCode } from './ledger';
import { cardsWithSalon, presentCard, presentLedger } from './present';
import { refuseWithoutPremium, sellCard } from './sell';

export const giftCardRoutes: Route[] = [
  handle(sellGiftCard, ({ db, user, params, requestKey, body, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const find = (id: number) => cardsWithSalon(trx).findById(id).throwIfNotFound();
      async function sell(): Promise<GiftCardRow> {
        refuseWithoutPremium(salon, now);
        return find(await sellCard(trx, { ...body, salon_id: salon.id, taken_by: user.id }, now));
      }
      return presentCard(await once(trx, requestKey, sell, find), now);
    }),
  ),

  handle(listGiftCards, async ({ db, user, params, query, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const cards = cardsWithSalon(db).where('salon_id', salon.id).orderBy('id', 'desc');
    const { search } = query;
    if (search) {
      const code = readCode(search);
      cards.where((either) => {
        either.whereRaw('instr(recipient_key, ?) > 0', [keyOf(search)]);
        either.orWhere('old_code_key', code);
        // Anything shorter than a printed group would match codes by chance.
        if (code.length >= 4) either.orWhereRaw('instr(code, ?) > 0', [code]);
      });
    }
    return pageOf(cards, query, (card) => presentCard(card, now));
  }),

  handle(getGiftCardSummary, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const totals = await db(GiftCardRow.tableName)
      .select(db.raw('count(*) as active_count, coalesce(sum(balance), 0) as outstanding'))
      .where('salon_id', salon.id)
      .where('balance', '>', 0)
      .where('expires_at', '>=', now)
      .first();
    return { ...totals, can_sell: isPremium(salon, now) };
  }),

  handle(getGiftCard, async ({ db, user, params, now }) => {
    const card = await cardsWithSalon(db).findById(params.id);
    if (!card || !(await roleAt(db, card.salon_id, user))) throw notFound('Gift card');
    const entries = await GiftCardEntryRow.query(db).where('gift_card_id', card.id).orderBy('id');
    return { ...presentCard(card, now), ledger: presentLedger(entries) };
  }),

  handle(listMyGiftCards, ({ db, user, query, now }) => {
    const cards = cardsWithSalon(db)
      .where('holder_id', user.id)
      .orderByRaw('(balance > 0 and expires_at >= ?) desc', [now])
      .orderBy(['expires_at', 'id']);
    return pageOf(cards, query, (card) => presentCard(card, now));
  }),

  handle(addMyGiftCard, (scope) =>
    limitCodeGuesses(scope, async () => {
      const { db, user, body, now } = scope;
      const card = await cardsWithSalon(db).findOne({ code: readCode(body.code) });
      if (!card) throw unknownCode();
      await card.$query(db).patch({ holder_id: user.id });
      return presentCard(card, now);
    }),
  ),
];
