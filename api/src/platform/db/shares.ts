// A share is how many things of one kind may use the database at once, such as the writes of one salon. The
// rest wait here, in the order that they came and without a connection, which leaves the pool to others.
import type { Knex } from 'knex';
import { perDatabase } from './per-database';
import { queueMsOf, waitsOf } from './waits';

export interface Share {
  name: string;
  size: number;
}

export class ShareBusyError extends Error {}

interface Line {
  running: number;
  waiting: Set<() => void>;
}

const linesOf = perDatabase(() => new Map<string, Line>());

function turnIn({ waiting }: Line, name: string, deadline: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      waiting.delete(begin);
      reject(new ShareBusyError(`No turn came in time among the ${name}`));
    }, deadline - performance.now());
    function begin(): void {
      waiting.delete(begin);
      clearTimeout(timer);
      resolve();
    }
    waiting.add(begin);
  });
}

/** Waits for a turn, and returns the way to pass it on. */
async function take(lines: Map<string, Line>, { name, size }: Share, deadline: number): Promise<() => void> {
  const line = lines.get(name) ?? { running: 0, waiting: new Set() };
  lines.set(name, line);
  if (line.running < size) line.running++;
  else await turnIn(line, name, deadline);

  return () => {
    const [next] = line.waiting;
    if (next) next();
    else if (--line.running === 0) lines.delete(name);
  };
}

/** Runs `work` once it has a turn in every share. Callers list shares in one order, so that two never wait on each other. */
export async function withShares<Result>(
  db: Knex,
  shares: readonly Share[],
  work: () => Promise<Result>,
): Promise<Result> {
  const waits = waitsOf(db.client);
  if (!waits) return work();

  const deadline = performance.now() + queueMsOf(waits);
  const turns: (() => void)[] = [];
  try {
    for (const share of shares) turns.push(await take(linesOf(db), share, deadline));
    return await work();
  } finally {
    for (const passOn of turns) passOn();
  }
}

/** One share for each of the given ids. A user comes first, so that none can fill a salon's line. */
export function sharesOf(
  kind: string,
  size: number,
  { userId, salonId }: { userId?: number | null; salonId?: number },
): Share[] {
  const holders = [userId && `user ${userId}`, salonId && `salon ${salonId}`].filter(Boolean);
  return holders.map((holder) => ({ name: `${kind} of ${holder}`, size }));
}
