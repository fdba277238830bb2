import type { CreditNote, Sale, SaleLine } from '@nikhaar/contract';

/** The lines that still have money to refund or pieces to take back. A gift card is refunded from its own page. */
export function refundableLines({ lines }: Pick<Sale, 'lines'>): SaleLine[] {
  return lines.filter(
    ({ kind, total, refunded, quantity, returned }) =>
      kind !== 'gift_card' &&
      (refunded < total || (kind === 'product' && total === 0 && returned < quantity)),
  );
}

/** Where a refund will go, in the server's order. Whatever is missing from its sum cannot go by this method. */
export function refundParts(
  { due, written_off, refundable }: Pick<Sale, 'due' | 'written_off' | 'refundable'>,
  total: number,
  method: string,
): CreditNote['returned'] {
  const limits: [string, number][] = [
    ['due', due],
    ['written_off', written_off],
    [method, method === 'gift_card' ? 0 : refundable.money],
    ['gift_card', refundable.gift_card],
  ];
  let left = total;
  return limits.flatMap(([place, most]) => {
    const amount = Math.min(left, most);
    left -= amount;
    return amount > 0 ? [{ method: place, amount }] : [];
  });
}
