/** `₹1,44,100` */
export function inRupees(amount: number): string {
  return `₹${amount.toLocaleString('en-IN')}`;
}

export function totalOf(entries: readonly { amount: number }[]): number {
  return entries.reduce((sum, entry) => sum + entry.amount, 0);
}
