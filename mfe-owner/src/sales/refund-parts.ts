import type { CreditNote, Sale, SaleLine } from '@nikhaar/contract';

/**
 * The lines that still have money to refund, or pieces or sittings to take back. A gift card is refunded from its own
 * page, and a package from its client's.
 */
export function refundableLines({ lines, credit_notes }: Pick<Sale, 'lines' | 'credit_notes'>): SaleLine[] {
  const noted = new Set(credit_notes.flatMap((note) => note.lines.map(({ line_id }) => line_id)));
  return lines.filter(
    ({ id, kind, client_package_id, cover, total, refunded, quantity, returned }) =>
      kind !== 'gift_card' &&
      client_package_id === null &&
      (refunded < total ||
        (cover === 'sittings' && !noted.has(id)) ||
        (kind === 'product' && total === 0 && returned < quantity)),
  );
}

/** Where a refund will go, in the server's order. Whatever is missing from its sum cannot go by this method. */
export function refundParts(
  { due, written_off, refundable }: Pick<Sale, 'due' | 'written_off' | 'refundable'>,
  total: number,
  method: string,
): CreditNote['returned'] {
  const card: [string, number] = ['gift_card', refundable.gift_card];
  const wallet: [string, number] = ['wallet', refundable.wallet];
  const limits: [string, number][] = [
    ['due', due],
    ['written_off', written_off],
    [method, method === 'gift_card' || method === 'wallet' ? 0 : refundable.money],
    ...(method === 'wallet' ? [wallet, card] : [card, wallet]),
  ];
  let left = total;
  return limits.flatMap(([place, most]) => {
    const amount = Math.min(left, most);
    left -= amount;
    return amount > 0 ? [{ method: place, amount }] : [];
  });
}
