import { addDays, type Day, EXPIRING_DAYS, type PackagesOwed } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { activeOn, ClientPackageRow } from './package-rows';

type Only = 'expiring' | 'expired';

/** A salon's clients' packages with something left: the active ones, or `only` some. */
export function heldAt(db: Knex, salon_id: number, today: Day, only?: Only): QueryBuilder<ClientPackageRow> {
  const all = ClientPackageRow.query(db).where({ salon_id });
  if (only === 'expired') return all.where('remaining', '>', 0).where('expires_on', '<', today);
  return only
    ? activeOn(all, today).where('expires_on', '<=', addDays(today, EXPIRING_DAYS))
    : activeOn(all, today);
}

export async function packagesOwed(db: Knex, salonId: number, today: Day): Promise<PackagesOwed> {
  async function addUp(kinds: string[], only?: Only): Promise<PackagesOwed['wallets']> {
    const held: Knex.QueryBuilder = heldAt(db, salonId, today, only).toKnexQuery();
    const sums: { count: number; remaining?: number; worth?: number } = await held
      .clearSelect()
      .whereIn('kind', kinds)
      .select(db.raw('count(*) as count, sum(remaining) as remaining, sum(worth) as worth'))
      .first();
    return { count: sums.count, left: sums.remaining ?? 0, worth: sums.worth ?? 0 };
  }
  const [sittings, wallets] = [await addUp(['sittings']), await addUp(['wallet'])];
  return {
    owed: sittings.worth + wallets.worth,
    sittings,
    wallets,
    memberships: (await addUp(['membership'])).count,
    expiring: await addUp(['sittings', 'wallet'], 'expiring'),
    expired: await addUp(['sittings', 'wallet'], 'expired'),
  };
}
