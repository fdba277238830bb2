export interface Sample {
  visitors: number;
  /** How many of them met an error. */
  failed: number;
}

/** Fewer could be one person's odd browser, or forged from a network or two. */
const LEAST_FAILED = 3;
/** What a remote with no live version is held to. */
export const NEW_REMOTE: Sample = { visitors: 100, failed: 1 };

/** The chance of `least` or more successes in `tries`, each with chance `each`. */
function binomialTail(tries: number, least: number, each: number): number {
  if (each >= 1) return 1;
  let logTerm = tries * Math.log(1 - each);
  let below = 0;
  for (let count = 0; count < least; count++) {
    below += Math.exp(logTerm);
    logTerm += Math.log(((tries - count) / (count + 1)) * (each / (1 - each)));
  }
  return 1 - below;
}

/**
 * If two versions are equally good, each error falls on the canary with the chance of its share of the visitors.
 * The canary is worse when so many fell on it that chance would do that less than once in 100 times.
 */
export function judge(canary: Sample, live: Sample): 'worse' | 'doubtful' | 'fine' {
  if (canary.failed < LEAST_FAILED) return 'fine';
  if (live.visitors === 0) return 'doubtful';
  const share = canary.visitors / (canary.visitors + live.visitors);
  const chance = binomialTail(canary.failed + live.failed, canary.failed, share);
  if (chance < 0.01) return 'worse';
  return chance < 0.1 ? 'doubtful' : 'fine';
}
