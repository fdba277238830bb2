import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { RemoteRecord, Watch } from '@nikhaar/contract';
import type { VersionName } from '../builds/stored-versions';
import { knownRemote } from '../operations';
import { changeRegistry, readRegistry } from '../registry-file';
import { messageOf, ReleaseError, type Store } from '../store';
import { explain, goLive, startCanary, takeBack } from '../transitions';
import { isBeyondJudging, judge, TOLERATED_RATE } from './judge';
import { clearTallies, readTallies, type Tally } from './tallies';

const LOOK_EVERY_MS = 500;
const SAY_EVERY_MS = 30_000;
/** Servers go on counting for this long after a step should have ended. */
const SPARE_MS = 60_000;

export interface Plan {
  /** The canary's share of visitors at each step. After the last it goes to everybody. */
  steps: number[];
  /** The least time, and the least number of visitors to the canary, for a step. */
  stepMs: number;
  stepVisitors: number;
  /** A step that has not passed by then ends the canary. */
  patienceMs: number;
  /** Ends the canary too. */
  signal?: AbortSignal;
  say: (line: string) => void;
}

export interface Verdict {
  /** A canary that is held keeps its share, for a person to decide. */
  outcome: 'promoted' | 'rolled back' | 'held';
  reason: string;
}

const rolledBack = (reason: string): Verdict => ({ outcome: 'rolled back', reason });

function held({ claims, visitors }: Tally, percent: number): Verdict {
  const reason =
    `${claims} of its ${visitors} visitors' browsers reported an error, but all came from one or two networks, so the reports ` +
    `could be forged. It stays at ${percent}%: promote it or roll it back. Behind a proxy, set TRUSTED_PROXIES.`;
  return { outcome: 'held', reason };
}

function describe(canary: Tally, live: Tally | undefined): string {
  const places = canary.failures.map(
    ({ side, page }) => `${side === 'server' ? 'on the server' : 'in the browser'}${page && ` at ${page}`}`,
  );
  const where = places.length > 0 ? ` (${[...new Set(places)].slice(0, 3).join('; ')})` : '';
  const against = live
    ? `${live.failures.length} of ${live.visitors} on the live version`
    : `1 in ${1 / TOLERATED_RATE} allowed to a new remote`;
  return `${canary.failures.length} of its ${canary.visitors} visitors met an error${where}, against ${against}.`;
}

/** Widens a canary step by step while it fails no more often than the live version, then promotes or withdraws it. */
export async function watchCanary(
  store: Store,
  { name, version }: VersionName,
  plan: Plan,
): Promise<Verdict> {
  const secret = randomBytes(32).toString('hex');
  let hasBegun = false;
  let figures = '';

  function stillOurs(remote: RemoteRecord): RemoteRecord {
    const { canary } = remote;
    if (canary?.version === version && (!hasBegun || canary.watch?.secret === secret)) return remote;
    throw new ReleaseError(
      `Another command has changed ${name}, so the watch has ended and changed nothing more.`,
    );
  }
  const change = (edit: (remote: RemoteRecord) => void): Promise<void> =>
    changeRegistry(store, (registry) => edit(stillOurs(knownRemote(registry, name))));

  /** Gives a verdict if the step does not pass. */
  async function step(percent: number): Promise<Verdict | undefined> {
    const started = Date.now();
    // Each step has its own counts. Pooled, a bad minute for both versions would weigh more on the one that had grown.
    const until = started + plan.stepMs + plan.patienceMs + SPARE_MS;
    const watch: Watch = { id: randomBytes(8).toString('hex'), secret, until };
    await change((remote) => startCanary(remote, { version, percent, watch }, started));
    hasBegun = true;
    plan.say(`${name} ${version} goes to ${percent}% of visitors.`);

    let saidAt = started;
    while (!plan.signal?.aborted) {
      await setTimeout(LOOK_EVERY_MS);
      const { live: liveVersion } = stillOurs(knownRemote(await readRegistry(store), name));
      const tallyOf = await readTallies(store, name, watch);
      const [canary, live] = [tallyOf(version), liveVersion ? tallyOf(liveVersion) : undefined];
      const finding = judge(canary, live);
      figures = describe(canary, live);
      if (finding === 'worse') return rolledBack(figures);

      const waited = Date.now() - started;
      if (waited < plan.stepMs) continue;
      if (isBeyondJudging(canary, live)) return held(canary, percent);
      if (finding === 'fine' && canary.visitors >= plan.stepVisitors) return undefined;
      const why = finding === 'fine' ? 'Too few visitors came in time to judge it' : 'It stayed in doubt';
      if (waited > plan.patienceMs) return rolledBack(`${why} at ${percent}%. ${figures}`);
      if (Date.now() - saidAt < SAY_EVERY_MS) continue;
      saidAt = Date.now();
      const minutes = Math.ceil((plan.patienceMs - waited) / 60_000);
      plan.say(
        `Waiting up to ${minutes} min more, as the step needs ${plan.stepVisitors} visitors and no doubt. ${figures}`,
      );
    }
    return rolledBack('The watch was interrupted.');
  }

  async function end(verdict: Verdict): Promise<Verdict> {
    await change((remote) => {
      const { outcome, reason } = verdict;
      if (outcome === 'promoted') goLive(remote, version, Date.now());
      else if (outcome === 'rolled back') takeBack(remote, version, Date.now());
      else delete remote.canary?.watch;
      explain(remote, version, `It was ${outcome} by a watch. ${reason}`);
    });
    await clearTallies(store, name);
    return verdict;
  }

  for (const percent of plan.steps) {
    const verdict = await step(percent).catch((error: unknown) =>
      rolledBack(`The watch failed: ${messageOf(error)}`),
    );
    if (verdict) return end(verdict);
    plan.say(figures);
  }
  return end({ outcome: 'promoted', reason: figures });
}
