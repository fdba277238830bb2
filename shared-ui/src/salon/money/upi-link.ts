export interface UpiPayment {
  upiId: string;
  payee: string;
  /** Whole rupees. */
  amount: number;
  /** What the payee can match the payment by, and its note. Letters and digits suit every app. */
  reference: string;
}

export function upiLink({ upiId, payee, amount, reference }: UpiPayment): string {
  const fields = { pa: upiId, pn: payee, am: amount.toFixed(2), cu: 'INR', tr: reference, tn: reference };
  // Not URLSearchParams, which would write a space as `+` and the id's `@` as `%40`.
  const query = Object.entries(fields).map(
    ([name, value]) => `${name}=${encodeURIComponent(value).replaceAll('%40', '@')}`,
  );
  return `upi://pay?${query.join('&')}`;
}
