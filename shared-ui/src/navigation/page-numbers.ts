/** The pages worth a link: the first, the last, and the present one with its neighbours. */
export function pageNumbers(page: number, pageCount: number): number[] {
  const middle = Math.max(2, Math.min(page, pageCount - 1));
  const wanted = new Set([1, middle - 1, middle, middle + 1, pageCount]);
  return [...wanted].filter((each) => each <= pageCount);
}
