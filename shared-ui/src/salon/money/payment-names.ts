import { DOCUMENT_TITLES, type PaymentMethod, type SaleDocument, type Tender } from '@nikhaar/contract';

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  cash: 'Cash',
  card: 'Card',
  upi: 'UPI',
  gift_card: 'Gift card',
  unrecorded: 'Method not recorded',
};

const KIND_NAMES: Partial<Record<string, string>> = {
  advance: 'Advance',
  due_payment: 'Due paid',
  gift_card_sale: 'Paid for a gift card',
  package_sale: 'Paid for a package',
  wallet_sale: 'Paid for a wallet',
  tip: 'Tip',
  refund: 'Refund',
};

/** Also for a method that is newer than this page. */
export function methodName(method: string): string {
  if (method === 'wallet') return 'Wallet';
  if (method === 'bank') return 'Bank';
  return METHOD_NAMES[method as PaymentMethod] ?? method.replaceAll('_', ' ');
}

export function describeMovement({ kind, method, amount }: Tender): string {
  const isReversal = kind === 'refund' ? amount > 0 : amount < 0;
  if (method === 'unrecorded' && !isReversal) return 'Paid at the salon';
  return `${isReversal ? 'Reversed' : (KIND_NAMES[kind] ?? 'Paid')} · ${methodName(method)}`;
}

/** Where a part of a refund went. */
export function describeReturn(method: string): string {
  if (method === 'due') return 'Taken off the due';
  if (method === 'written_off') return 'Already written off';
  if (method === 'wallet') return 'Put back in the wallet';
  return method === 'gift_card' ? 'Put back on the gift card' : `Given back · ${methodName(method)}`;
}

/** `Receipt No. 41`, or `Tax Invoice GH/26-27/00001`. */
export function documentName({ scheme, number }: Pick<SaleDocument, 'scheme' | 'number'>): string {
  if (!number) return DOCUMENT_TITLES[scheme];
  return `${DOCUMENT_TITLES[scheme]} ${scheme === 'none' ? 'No. ' : ''}${number}`;
}
