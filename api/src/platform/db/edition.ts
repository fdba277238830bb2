// The catalogue's edition counts the changes to salons' own rows, and each salon has the edition of its last.
// So a process that holds one edition in memory can ask for exactly the salons that have changed since.
import type { Knex } from 'knex';

const changing = new WeakSet<Knex>();

export function noteSalonChange(trx: Knex): void {
  changing.add(trx);
}

export async function currentEdition(db: Knex): Promise<number> {
  const { edition } = await db('catalogue').first('edition');
  return edition;
}

/** The counter stays locked until the commit, which puts editions in the order of commits. So it comes last. */
export async function publishSalonChange(trx: Knex, salonId: number): Promise<void> {
  if (!changing.has(trx)) return;
  await trx('catalogue').increment('edition');
  await trx('salons')
    .where('id', salonId)
    .update({ edition: await currentEdition(trx) });
}
