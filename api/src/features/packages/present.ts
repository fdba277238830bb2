import {
  type ClientPackage,
  type ClientPackageWithLedger,
  type Day,
  isoOf,
  type PackageEntry,
  type SalonPackage,
  sumOf,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { ServiceRow } from '../salon';
import { refundableOf } from './ledger';
import {
  activeOn,
  type ClientPackageRow,
  PackageEntryRow,
  type PackageRow,
  packagesOf,
} from './package-rows';

async function servicesOf(
  db: Knex,
  rows: { service_id: number | null }[],
): Promise<Map<number | null, ServiceRow>> {
  const ids = rows.flatMap(({ service_id }) => service_id ?? []);
  const services = ids.length > 0 ? await ServiceRow.query(db).findByIds(ids) : [];
  return new Map(services.map((service) => [service.id, service]));
}

export async function presentPackages(db: Knex, rows: PackageRow[]): Promise<SalonPackage[]> {
  const services = await servicesOf(db, rows);
  return rows.map((row) => ({
    ...row,
    service_name: services.get(row.service_id)?.name ?? null,
    sittings: row.kind === 'sittings' ? row.size : null,
    value: row.kind === 'wallet' ? row.size : null,
  }));
}

export async function presentPackage(db: Knex, row: PackageRow): Promise<SalonPackage> {
  return (await presentPackages(db, [row]))[0] as SalonPackage;
}

function statusOf({ remaining, voided_at, expires_on }: ClientPackageRow, today: Day): string {
  if (remaining === 0) return voided_at ? 'void' : 'used';
  return expires_on && expires_on < today ? 'expired' : 'active';
}

export async function presentHeld(db: Knex, rows: ClientPackageRow[], today: Day): Promise<ClientPackage[]> {
  const services = await servicesOf(db, rows);
  const holders = await db('clients')
    .select('id', 'name')
    .whereIn(
      'id',
      rows.map(({ client_id }) => client_id),
    );
  const relatives = await db('package_shares as share')
    .join('clients', 'clients.id', 'share.client_id')
    .select('clients.id', 'clients.name', 'client_package_id')
    .whereIn(
      'client_package_id',
      rows.map(({ id }) => id),
    )
    .orderBy('clients.id');
  return rows.map((row) => ({
    ...row,
    client: holders.find(({ id }) => id === row.client_id),
    shared_with: relatives.filter(({ client_package_id }) => client_package_id === row.id),
    service_name: services.get(row.service_id)?.name ?? null,
    service_price: services.get(row.service_id)?.price ?? null,
    left: row.remaining,
    worth: Math.max(0, row.worth),
    refundable: refundableOf(row),
    status: statusOf(row, today),
    created_at: isoOf(row.created_at),
  }));
}

/** The active ones come first. */
export async function presentPackagesOf(db: Knex, clientId: number, today: Day): Promise<ClientPackage[]> {
  const all = await presentHeld(db, await packagesOf(db, clientId), today);
  return all.sort((a, b) => Number(b.status === 'active') - Number(a.status === 'active'));
}

export async function entriesOf(
  db: Knex,
  { id, kind }: { id: number; kind: string },
): Promise<PackageEntry[]> {
  const entries = await PackageEntryRow.query(db)
    .leftJoin('sales', 'sales.id', 'sale_id')
    .select('package_entries.*', 'sales.number as sale_number')
    .where('client_package_id', id)
    .orderBy('package_entries.id')
    .castTo<(PackageEntryRow & { sale_number: string | null })[]>();
  return entries.map((entry) => ({
    ...entry,
    saved: kind === 'membership' && ['used', 'returned'].includes(entry.kind) ? -entry.worth : 0,
    created_at: isoOf(entry.created_at),
  }));
}

export async function presentWithLedger(
  db: Knex,
  row: ClientPackageRow,
  today: Day,
): Promise<ClientPackageWithLedger> {
  const [held] = await presentHeld(db, [await row.$query(db)], today);
  return { ...(held as ClientPackage), entries: await entriesOf(db, row) };
}

/** What a client can use today, in short. */
export async function balancesOf(
  db: Knex,
  clientId: number,
  today: Day,
): Promise<{
  wallet: number;
  packages: Pick<ClientPackage, 'id' | 'kind' | 'name' | 'left' | 'expires_on'>[];
}> {
  const usable = await activeOn(packagesOf(db, clientId), today);
  return {
    wallet: sumOf(usable.filter(({ kind }) => kind === 'wallet').map(({ remaining }) => remaining)),
    packages: usable.filter(({ kind }) => kind !== 'wallet').map((row) => ({ ...row, left: row.remaining })),
  };
}
