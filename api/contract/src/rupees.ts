// Each is made on first use, since the first takes a slow phone 75 ms.
let rupees: Intl.NumberFormat | undefined;
let withPaise: Intl.NumberFormat | undefined;

const INR = { style: 'currency', currency: 'INR' } as const;

/** `₹1,44,100` */
export function formatRupees(amount: number): string {
  rupees ??= new Intl.NumberFormat('en-IN', { ...INR, maximumFractionDigits: 0 });
  return rupees.format(amount);
}

/** `₹850`, or `from ₹850` when that is the least it can cost. */
export function formatPrice(amount: number, isFrom: boolean): string {
  return isFrom ? `from ${formatRupees(amount)}` : formatRupees(amount);
}

/** 47620 as `₹476.20`. */
export function formatPaise(paise: number): string {
  withPaise ??= new Intl.NumberFormat('en-IN', INR);
  return withPaise.format(paise / 100);
}
