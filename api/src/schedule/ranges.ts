import type { Range } from '@nikhaar/contract';

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

export function covers(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** What is left of `range` once the gaps are cut out of it, in order. */
export function subtract(range: Range, gaps: readonly Range[]): Range[] {
  const left: Range[] = [];
  let { start } = range;
  for (const gap of gaps.filter((each) => overlaps(each, range)).sort((a, b) => a.start - b.start)) {
    if (start < gap.start) left.push({ start, end: gap.start });
    start = Math.max(start, gap.end);
  }
  if (start < range.end) left.push({ start, end: range.end });
  return left;
}
