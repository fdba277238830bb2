import { hearFromRazorpay, paths, returnFromRazorpay } from '@nikhaar/contract';
import * as z from 'zod';
import { type HandlerInput, handle, type Route, type Scope } from '../../../platform/http/handle';
import { readRaw } from '../../../platform/http/read-body';
import { notAllowed } from '../../../platform/http/refusals';
import { systemActor } from '../../identity';
import { DepositRefundRow, DepositRow, RazorpayKeysRow } from '../deposit-rows';
import { changeDeposit, depositOfToken, loadDeposit } from '../load';
import { type Captured, receiveFromGateway } from '../receive';
import { fetchLink, gatewayId, isSigned, refund } from './client';
import { gatewayOf } from './keys';
import { capturedOn } from './links';
import { noteRefund } from './send-refunds';

const holding = <Entity extends z.ZodType>(entity: Entity): z.ZodObject<{ entity: Entity }> =>
  z.object({ entity });

const wantedEvent = z.union([
  z.object({
    event: z.literal('payment_link.paid'),
    payload: z.object({
      payment_link: holding(z.object({ reference_id: z.string() })),
      payment: holding(z.object({ id: gatewayId, method: z.string().optional() })),
    }),
  }),
  z.object({
    event: z.enum(['refund.processed', 'refund.failed']),
    payload: z.object({ refund: holding(refund) }),
  }),
]);

function eventIn(body: Buffer): z.output<typeof wantedEvent> | undefined {
  try {
    return wantedEvent.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}

function takePayment(scope: Scope, { id }: DepositRow, captured: Captured): Promise<void> {
  return changeDeposit(scope.db, id, (trx, shared) =>
    receiveFromGateway(trx, shared, captured, systemActor(scope)),
  );
}

/** The payment that the return address vouches for. Its signature covers no method, so the link is asked for that. */
async function returnedWith(
  { db, config, query }: HandlerInput<typeof returnFromRazorpay>,
  { salon_id, code }: DepositRow,
): Promise<Captured | undefined> {
  const { razorpay_payment_link_id: linkId = '', razorpay_payment_id: id = '' } = query;
  const gateway = await gatewayOf(db, config, salon_id);
  if (!gateway || !linkId || !id) return undefined;
  if (!isSigned([linkId, code, 'paid', id].join('|'), gateway.key_secret, query.razorpay_signature))
    return undefined;
  return (await fetchLink(gateway, linkId).then(capturedOn, () => undefined)) ?? { id };
}

export const razorpayRoutes: Route[] = [
  // The salon's account has other business too, which is answered as done: failures would get the webhook switched off.
  handle(hearFromRazorpay, async (scope) => {
    const { db, config, ctx, params, headers, now } = scope;
    const salon_id = params.id;
    const body = await readRaw(ctx);
    const gateway = await gatewayOf(db, config, salon_id);
    if (!gateway || !isSigned(body, gateway.webhook_secret, headers['x-razorpay-signature'])) {
      throw notAllowed("This is not signed with the salon's webhook secret", 'wrong_signature');
    }
    await RazorpayKeysRow.query(db).patch({ heard_at: now }).where({ salon_id });

    const heard = eventIn(body);
    if (heard?.event === 'payment_link.paid') {
      const { payment_link, payment } = heard.payload;
      const deposit = await DepositRow.query(db).findOne({
        salon_id,
        code: payment_link.entity.reference_id,
      });
      if (deposit) await takePayment(scope, deposit, payment.entity);
    } else if (heard) {
      const { entity } = heard.payload.refund;
      const known = await DepositRefundRow.query(db).findOne({ salon_id, code: entity.receipt ?? '' });
      if (known) await noteRefund(db, known, entity, systemActor(scope));
    }
  }),

  handle(returnFromRazorpay, async (scope) => {
    const { db, params, viewer } = scope;
    const deposit = await depositOfToken(db, params.token);
    const captured = await returnedWith(scope, deposit);
    if (captured) await takePayment(scope, deposit, captured);

    // A payment app may come back in a browser that is not signed in.
    if ((await viewer())?.id !== deposit.customer_id) return paths.payDeposit(params.token);
    return paths.justBooked((await loadDeposit(db, deposit.id)).visits[0].id);
  }),
];
