import type { Knex } from 'knex';

/** Something that a process keeps in memory, one for each database that it has open. */
export function perDatabase<Kept>(create: (db: Knex) => Kept): (db: Knex) => Kept {
  const kept = new WeakMap<Knex, Kept>();
  return (db) => {
    if (!kept.has(db)) kept.set(db, create(db));
    return kept.get(db) as Kept;
  };
}
