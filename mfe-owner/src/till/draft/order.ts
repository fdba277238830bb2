import {
  type CallInput,
  type createSale,
  discountOn,
  type MoneyMethod,
  type Order,
  sumOf,
} from '@nikhaar/contract';
import type { Draft, DraftLine } from './draft';
import type { Sums } from './sums';

export type OrderBody = CallInput<typeof createSale>['body'];

/** How a bill is paid. `method` is also the tip's, unless that has its own. */
export interface Settlement {
  payments: Order['payments'];
  due: number;
  method: MoneyMethod;
}

export function allBy(method: MoneyMethod, { payable }: Sums): Settlement {
  return { payments: [{ method, amount: payable }], due: 0, method };
}

/** All that changes hands by one method, with the tip. */
export function takenBy(method: MoneyMethod, { tip }: Draft, settlement: Settlement): number {
  const paid = sumOf(
    settlement.payments.filter((each) => each.method === method).map(({ amount }) => amount),
  );
  return paid + ((tip.method ?? settlement.method) === method ? tip.amount : 0);
}

function itemOf({ kind, itemId, card }: DraftLine): object {
  if (kind === 'gift_card') return { gift_card: card };
  return {
    [{ service: 'service_id', product: 'product_id', package: 'package_id', wallet: 'package_id' }[kind]]:
      itemId,
  };
}

/** Discounts go in rupees, so that the server charges exactly what the till has shown. */
export function orderOf(draft: Draft, sums: Sums, { payments, due, method }: Settlement): OrderBody {
  const { tip } = draft;
  return {
    client_id: draft.clientId,
    appointment_ids: draft.visitIds,
    lines: draft.lines.map((line, at) => ({
      ...itemOf(line),
      appointment_id: line.visitId,
      quantity: line.quantity,
      price: line.price,
      discount: discountOn(line.price * line.quantity, line.off) || null,
      use_package: sums.cover.lines[at]?.paidBy ? true : undefined,
      staff_id: line.member?.id,
      second_staff_id: line.second?.member.id,
      second_share: line.second?.share,
    })),
    discount: sums.askedDiscount || null,
    payments: [...payments, { method: 'wallet' as const, amount: sums.wallet.amount }].filter(
      ({ amount }) => amount > 0,
    ),
    due,
    dues_paid: sums.oldDue,
    tips: (tip.shares ?? [tip])
      .filter(({ amount }) => amount > 0)
      .map(({ member, amount }) => ({ staff_id: member?.id, method: tip.method ?? method, amount })),
    buyer: draft.buyer,
  };
}
