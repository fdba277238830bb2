import { DOCUMENT_TITLES, type PaymentMethod, type SaleDocument, type Tender } from '@nikhaar/contract';
import { msg } from '../../language/msg';
import { english, type Translator } from '../../language/translator';

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  cash: msg('Cash'),
  card: msg('Card'),
  upi: 'UPI',
  gift_card: msg('Gift card'),
  unrecorded: msg('Method not recorded'),
};

const KIND_NAMES: Partial<Record<string, string>> = {
  advance: msg('Advance'),
  due_payment: msg('Due paid'),
  gift_card_sale: msg('Paid for a gift card'),
  package_sale: msg('Paid for a package'),
  wallet_sale: msg('Paid for a wallet'),
  tip: msg('Tip'),
  refund: msg('Refund'),
};

/** Also for a method that is newer than this page. */
export function methodName(method: string, t: Translator = english): string {
  if (method === 'wallet') return t('Wallet');
  if (method === 'bank') return t('Bank');
  return t(METHOD_NAMES[method as PaymentMethod] ?? method.replaceAll('_', ' '));
}

export function describeMovement({ kind, method, amount }: Tender, t: Translator = english): string {
  const isReversal = kind === 'refund' ? amount > 0 : amount < 0;
  if (method === 'unrecorded' && !isReversal) return t('Paid at the salon');
  return `${t(isReversal ? 'Reversed' : (KIND_NAMES[kind] ?? msg('Paid')))} · ${methodName(method, t)}`;
}

/** Where a part of a refund went. */
export function describeReturn(method: string, t: Translator = english): string {
  if (method === 'due') return t('Taken off the due');
  if (method === 'written_off') return t('Already written off');
  if (method === 'wallet') return t('Put back in the wallet');
  return method === 'gift_card'
    ? t('Put back on the gift card')
    : `${t('Given back')} · ${methodName(method, t)}`;
}

/** `Receipt No. 41`, or `Tax Invoice GH/26-27/00001`. */
export function documentName(
  { scheme, number }: Pick<SaleDocument, 'scheme' | 'number'>,
  t: Translator = english,
): string {
  const title = t(DOCUMENT_TITLES[scheme]);
  if (!number) return title;
  return scheme === 'none' ? t('{title} No. {number}', { title, number }) : `${title} ${number}`;
}
