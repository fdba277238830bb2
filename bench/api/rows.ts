import { atLeast, atMost, type Row, rounded } from '../table';
import type { Figures } from './load';
import type { Measure } from './measure';

function cpuOf({ cpuMs }: Figures): number {
  return cpuMs.server + cpuMs.database;
}

export function summaryOf(figures: Figures): string {
  const { firstMs, p95Ms, perSecond, cpuMs } = figures;
  const cpu = `CPU ${rounded(cpuMs.server)} + ${rounded(cpuMs.database)} ms`;
  return `p95 ${rounded(p95Ms)} ms, ${rounded(perSecond)}/s, ${cpu}, first ${rounded(firstMs)} ms`;
}

export function yardstickRows({ title }: Measure, figures: Figures, bare: Figures): Row[] {
  const share = atLeast(`${title}: rate against a bare route`, figures.perSecond / bare.perSecond, 0.5, '×');
  return [
    { ...share, figure: `${share.figure} (${rounded(figures.perSecond)}/s, ${rounded(bare.perSecond)}/s)` },
  ];
}

export function latencyRow({ title, p95Limit }: Measure, figures: Figures): Row {
  const { measure, figure, target } = atMost(`${title}: p95`, figures.p95Ms, p95Limit ?? 0, 'ms');
  return {
    measure,
    figure: `${figure} (CPU ${rounded(cpuOf(figures))} ms)`,
    target: p95Limit ? target : undefined,
  };
}

export function cpuRows({ title, cpuLimit }: Measure, figures: Figures): Row[] {
  return cpuLimit ? [atMost(`${title}: CPU`, cpuOf(figures), cpuLimit, 'ms')] : [];
}

export function growthRows({ title, growthLimit }: Measure, small?: Figures, large?: Figures): Row[] {
  if (!growthLimit || !small || !large) return [];
  return [
    atMost(`${title}: p95 at 10,000 salons against 1,000`, large.p95Ms / small.p95Ms, growthLimit, '×'),
  ];
}

export function crowdRows({ title, crowdLimit }: Measure, large?: Figures, huge?: Figures): Row[] {
  if (!crowdLimit || !large || !huge) return [];
  return [
    atMost(`${title}: CPU at 100,000 salons against 10,000`, cpuOf(huge) / cpuOf(large), crowdLimit, '×'),
  ];
}
