const rupees = new Intl.NumberFormat('en-IN', {
  style: 'currency',
  currency: 'INR',
  maximumFractionDigits: 0,
});

/** `₹1,44,100` */
export function formatRupees(amount: number): string {
  return rupees.format(amount);
}

/** `₹850`, or `from ₹850` when that is the least it can cost. */
export function formatPrice(amount: number, isFrom: boolean): string {
  return isFrom ? `from ${formatRupees(amount)}` : formatRupees(amount);
}

const withPaise = /* @__PURE__ */ new Intl.NumberFormat('en-IN', { style: 'currency', currency: 'INR' });

/** 47620 as `₹476.20`. */
export function formatPaise(paise: number): string {
  return withPaise.format(paise / 100);
}
