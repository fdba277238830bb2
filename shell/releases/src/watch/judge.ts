import type { Tally } from './tallies';

export interface Sample {
  size: number;
  /** How many of them met an error. */
  failed: number;
}

export type Finding = 'worse' | 'doubtful' | 'fine';

/** Fewer could be one person's odd browser, or forged from a network or two. */
const LEAST_FAILED = 3;
/** A smaller difference between two rates is not worth a rollback, however sure. A new remote is allowed this rate. */
export const TOLERATED_RATE = 0.01;
/** A watch looks many times, and each look is another chance of a false alarm. So it asks for long odds. */
const CHANCE = { worse: 0.002, doubtful: 0.05 };

/** The chance of `least` or more successes in `tries`, each with chance `each`. */
function binomialTail(tries: number, least: number, each: number): number {
  if (each >= 1) return 1;
  let logTerm = tries * Math.log(1 - each);
  let below = 0;
  for (let count = 0; count < Math.min(least, tries); count++) {
    below += Math.exp(logTerm);
    logTerm += Math.log(((tries - count) / (count + 1)) * (each / (1 - each)));
  }
  return 1 - below;
}

/** If two versions are equally good, each error falls on the canary with the chance of its share of the sample. */
export function compare(canary: Sample, live?: Sample): Finding {
  if (canary.failed < LEAST_FAILED) return 'fine';
  if (live?.size === 0) return 'doubtful';
  if (canary.failed / canary.size - (live ? live.failed / live.size : 0) < TOLERATED_RATE) return 'fine';
  const chance = live
    ? binomialTail(canary.failed + live.failed, canary.failed, canary.size / (canary.size + live.size))
    : binomialTail(canary.size, canary.failed, TOLERATED_RATE);
  if (chance < CHANCE.worse) return 'worse';
  return chance < CHANCE.doubtful ? 'doubtful' : 'fine';
}

/** The server's own errors cannot be forged, so each visitor's counts. */
const byVisitor = ({ visitors, failures }: Tally): Sample => ({
  size: visitors,
  failed: failures.filter(({ side }) => side === 'server').length,
});

/** One sender can neither forge many of these, nor water them down with visits. */
const byNetwork = ({ networks, failures }: Tally): Sample => ({
  size: networks,
  failed: new Set(failures.map(({ network }) => network)).size,
});

/** The worse finding of the two measures. A new remote has no live version. */
export function judge(canary: Tally, live: Tally | undefined): Finding {
  const findings = [byVisitor, byNetwork].map((sampleOf) =>
    compare(sampleOf(canary), live && sampleOf(live)),
  );
  return (['worse', 'doubtful'] as const).find((finding) => findings.includes(finding)) ?? 'fine';
}

/** With so few networks no browser error can condemn a canary. If many claim one, it must not be promoted either. */
export function isBeyondJudging(canary: Tally, live: Tally | undefined): boolean {
  const byClaim = ({ visitors, claims }: Tally): Sample => ({ size: visitors, failed: claims });
  return canary.networks < LEAST_FAILED && compare(byClaim(canary), live && byClaim(live)) !== 'fine';
}
