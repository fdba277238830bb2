/** Shares `total` out in proportion to `weights`, in whole rupees that add up to it exactly. */
export function spread(total: number, weights: readonly number[]): number[] {
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  let weighed = 0;
  let given = 0;
  return weights.map((weight) => {
    weighed += weight;
    const share = (whole && Math.round((total * weighed) / whole)) - given;
    given += share;
    return share;
  });
}
