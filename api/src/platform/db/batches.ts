import { setImmediate } from 'node:timers/promises';
import type { Knex } from 'knex';

const TURN = 250;

export function* batchesOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

/**
 * Batches, between which other requests get their turn. Awaiting the embedded database lets nobody in,
 * because its driver is synchronous.
 */
export async function* inTurns<Item>(items: readonly Item[], size = TURN): AsyncGenerator<Item[]> {
  for (let at = 0; at < items.length; at += size) {
    if (at > 0) await setImmediate();
    yield items.slice(at, at + size);
  }
}

/** The rows that `load` gives for some ids, a turn at a time. Many loaded together would keep every other request waiting. */
export async function* loadInTurns<Row>(
  query: Knex.QueryBuilder,
  load: (ids: number[]) => PromiseLike<Row[]>,
  size = TURN,
): AsyncGenerator<Row[]> {
  for await (const ids of inTurns<number>(await query.pluck('id'), size)) yield await load(ids);
}
