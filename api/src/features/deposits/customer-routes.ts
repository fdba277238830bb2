import {
  claimDeposit,
  getDepositQuote,
  getSharedDeposit,
  getVisitDeposit,
  openDepositCheckout,
} from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { notFound } from '../../platform/http/refusals';
import { quoteServices, visibleSalon } from '../salon';
import { loadOwnVisit } from '../visits';
import { quoteDeposit } from './ask';
import { claimByUpi } from './claims';
import { changeDeposit, depositOfToken } from './load';
import { presentDeposit } from './present';
import { openLink } from './razorpay/links';

export const depositRoutes: Route[] = [
  handle(getDepositQuote, async (scope) => {
    const { db, config, now, params, query, viewer } = scope;
    const salon = await visibleSalon(scope, params.id);
    const listed = await quoteServices(db, salon.id, query.service_id, 'service_id');
    const quotes = listed.map((quote, at) => ({ ...quote, price: query.prices?.[at] ?? quote.price }));
    return quoteDeposit(db, { salon, quotes, user: await viewer(), config, now });
  }),

  handle(getVisitDeposit, async ({ db, user, params }) => {
    const { visit } = await loadOwnVisit(db, params.id, user);
    if (!visit.deposit_id) throw notFound('Deposit');
    return presentDeposit(db, visit.deposit_id);
  }),

  handle(getSharedDeposit, async ({ db, params }) =>
    presentDeposit(db, (await depositOfToken(db, params.token)).id),
  ),

  handle(claimDeposit, async ({ db, params, body, now, emit }) => {
    const { id } = await depositOfToken(db, params.token);
    const actor = { side: 'customer', user: null, now, emit } as const;
    await changeDeposit(db, id, (trx, shared) => claimByUpi(trx, shared, body.reference, actor));
    return presentDeposit(db, id);
  }),

  handle(openDepositCheckout, async (scope) => ({
    url: await openLink(scope, await depositOfToken(scope.db, scope.params.token)),
  })),
];
