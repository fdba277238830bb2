import type { Movement, PaymentMethod } from '@nikhaar/contract';

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  cash: 'Cash',
  card: 'Card',
  upi: 'UPI',
  gift_card: 'Gift card',
  unrecorded: 'Method not recorded',
};

const KIND_NAMES: Record<Movement['kind'], string> = {
  advance: 'Advance',
  payment: 'Paid',
  tip: 'Tip',
  refund: 'Refund',
};

export function describeMovement({ kind, method, amount }: Movement): string {
  if (method === 'unrecorded') return 'Paid at the salon';
  const isReversal = amount < 0 && kind !== 'refund';
  return `${isReversal ? 'Reversed' : KIND_NAMES[kind]} · ${METHOD_NAMES[method]}`;
}
