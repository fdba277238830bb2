// How a feature sets something off in a higher layer, which it may not import. `reactions.ts` lists who reacts.
import type { Knex } from 'knex';

export type Reaction<Payload> = (trx: Knex, payload: Payload) => Promise<void>;

/** A kind of thing that happens, such as `visitCompleted`. */
export interface EventKind<Payload> {
  name: string;
  /** Never set. It only carries the type. */
  payload?: Payload;
}

/** Runs an event's reactions in order, in the caller's transaction. One that throws undoes the whole change. */
export type Emit = <Payload>(trx: Knex, kind: EventKind<Payload>, payload: NoInfer<Payload>) => Promise<void>;

type Row = readonly [EventKind<unknown>, readonly Reaction<never>[]];

export function on<Payload>(kind: EventKind<Payload>, ...reactions: Reaction<NoInfer<Payload>>[]): Row {
  return [kind, reactions];
}

export function emitterOf(rows: readonly Row[]): Emit {
  const table = new Map(rows);
  return async (trx, kind, payload) => {
    const reactions = table.get(kind);
    if (!reactions) throw new Error(`reactions.ts has no row for ${kind.name}`);
    // `on` has matched each reaction to its event's payload.
    for (const react of reactions) await react(trx, payload as never);
  };
}
