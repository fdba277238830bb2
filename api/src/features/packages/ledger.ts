// What a package holds is the sum of its entries. The caller of each of these holds the salon's lock.
import {
  addDays,
  addMonths,
  type Day,
  dayOf,
  formatRupees,
  shareOf,
  sumOf,
  worthOf,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import { conflict } from '../../platform/http/refusals';
import { totalOf } from '../../platform/total-of';
import { ClientPackageRow, PackageEntryRow, type PackageRow } from './package-rows';

/** Who makes an entry, when, and for which bill. */
export interface EntrySource {
  made_by: number;
  created_at: number;
  sale_id?: number | null;
}

type Change = Pick<PackageEntryRow, 'kind' | 'amount' | 'worth'> &
  Partial<Pick<PackageEntryRow, 'position' | 'expires_on'>>;

/** What goes back to a package is of no use if the package has expired. */
const GRACE_DAYS = 30;

/** Adds an entry, and brings the row up to date, in the database and in memory. */
export async function enter(
  trx: Knex,
  held: ClientPackageRow,
  change: Change,
  source: EntrySource,
): Promise<void> {
  await PackageEntryRow.query(trx).insert({ ...change, ...source, client_package_id: held.id });
  const remaining = held.remaining + change.amount;
  const isEnded = ['refunded', 'void'].includes(change.kind) ? source.created_at : held.voided_at;
  await held.$query(trx).patch({
    remaining,
    worth: held.worth + change.worth,
    expires_on: change.expires_on ?? held.expires_on,
    voided_at: remaining === 0 ? isEnded : null,
  });
}

/** What a client would hold on buying a package today. It is not stored until `issuePackage`. */
export function packageToIssue(sold: PackageRow, client_id: number, today: Day): ClientPackageRow {
  const { id: package_id, salon_id, kind, name, service_id, percent_off, size, price } = sold;
  return ClientPackageRow.fromJson({
    ...{ salon_id, client_id, package_id, kind, name, service_id, percent_off, size },
    remaining: size,
    worth: price,
    expires_on: addMonths(today, sold.valid_months),
    voided_at: null,
  });
}

async function store(trx: Knex, held: ClientPackageRow, source: EntrySource): Promise<void> {
  const { created_at, sale_id = null } = source;
  await held.$set({ created_at, sale_id }).$query(trx).insert();
  const first = { client_package_id: held.id, amount: held.size, worth: held.worth };
  await PackageEntryRow.query(trx).insert({ ...first, ...source, kind: sale_id ? 'sold' : 'opening' });
}

/** `paid` is the price after the bill's discounts. */
export function issuePackage(
  trx: Knex,
  held: ClientPackageRow,
  paid: number,
  source: EntrySource,
): Promise<void> {
  return store(trx, held.$set({ paid, worth: paid }), source);
}

/** `size` is what was left in the old system, and `paid` the part of the price that paid for that. */
export type OpeningBalance = Pick<ClientPackageRow, 'salon_id' | 'client_id' | 'kind' | 'name' | 'size'> &
  Partial<Pick<ClientPackageRow, 'service_id' | 'percent_off' | 'paid' | 'expires_on'>>;

/** Stores an imported balance. With no price paid, a wallet counts at face value and sittings at their list price. */
export async function openBalance(
  trx: Knex,
  balance: OpeningBalance,
  source: EntrySource,
): Promise<ClientPackageRow> {
  const { salon_id, client_id, kind, name, size } = balance;
  const { service_id = null, percent_off = null, paid = null, expires_on = null } = balance;
  const service = service_id && (await trx('services').where('id', service_id).first('price'));
  const listed = { sittings: size * (service ? service.price : 0), wallet: size, membership: 0 }[kind];
  const held = ClientPackageRow.fromJson({
    ...{ salon_id, client_id, kind, name, size, service_id, percent_off, paid, expires_on },
    remaining: size,
    // A wallet that cost more than it holds would add to the bills that it pays.
    worth: kind === 'wallet' ? Math.min(paid ?? listed, size) : (paid ?? listed),
    voided_at: null,
  });
  await store(trx, held, source);
  return held;
}

/** What a bill has taken from a package for one line, or from a wallet, and not given back. */
export interface Use {
  client_package_id: number;
  position: number | null;
  amount: number;
  worth: number;
}

export async function usesOn(db: Knex, sale_id: number): Promise<Use[]> {
  const entries = await PackageEntryRow.query(db)
    .where({ sale_id })
    .whereIn('kind', ['used', 'returned'])
    .orderBy('id');
  return [
    ...groupBy(entries, ({ client_package_id, position }) => `${client_package_id} ${position}`).values(),
  ]
    .map((own) => ({
      client_package_id: own[0].client_package_id,
      position: own[0].position,
      amount: -totalOf(own),
      worth: -sumOf(own.map(({ worth }) => worth)),
    }))
    .filter(({ amount, worth }) => amount !== 0 || worth !== 0);
}

const findHeld = (db: Knex, id: number): PromiseLike<ClientPackageRow> =>
  ClientPackageRow.query(db).findById(id).throwIfNotFound();

/** Gives back a use, or the part of it that `worth` paid for. A wallet's bonus goes back in proportion. */
export async function returnUse(trx: Knex, use: Use, source: EntrySource, worth = use.worth): Promise<void> {
  const held = await findHeld(trx, use.client_package_id);
  const amount = worth === use.worth ? use.amount : shareOf(use.amount, worth, use.worth);
  const today = dayOf(source.created_at);
  const isExpired = amount > 0 && held.expires_on !== null && held.expires_on < today;
  const expires_on = isExpired ? addDays(today, GRACE_DAYS) : null;
  await enter(trx, held, { kind: 'returned', amount, worth, position: use.position, expires_on }, source);
}

export function refundableOf({ paid, worth }: ClientPackageRow): number {
  return paid === null ? 0 : Math.max(0, worth);
}

export function refuseOverRefund(held: ClientPackageRow, amount: number, field: string): void {
  if (amount <= refundableOf(held)) return;
  const most = formatRupees(refundableOf(held));
  throw conflict('over_refunded', `At most ${most} of ${held.name} is unused and can be refunded`, field);
}

/** The fewest sittings, or the part of a wallet, that `amount` paid for. */
function paidForBy(held: ClientPackageRow, amount: number): number {
  const { kind, remaining, worth } = held;
  if (kind === 'membership' || amount >= worth) return remaining;
  const nearest = shareOf(remaining, amount, worth);
  return worthOf(held, nearest) < amount ? nearest + 1 : nearest;
}

/** Takes out of a package what a refund pays for, or `quantity` if that is more. A refusal is reported on `field`. */
export async function refundFrom(
  trx: Knex,
  id: number,
  { amount, quantity, field }: { amount: number; quantity?: number | null; field: string },
  source: EntrySource,
): Promise<void> {
  const held = await findHeld(trx, id);
  refuseOverRefund(held, amount, field);
  const taken = Math.min(held.remaining, Math.max(paidForBy(held, amount), quantity ?? 0));
  const worth = taken === held.remaining ? held.worth : worthOf(held, taken);
  await enter(trx, held, { kind: 'refunded', amount: -taken, worth: -worth }, source);
}

/** Ends a package whose bill is being undone. */
export async function voidPackage(trx: Knex, id: number, source: EntrySource): Promise<void> {
  const held = await findHeld(trx, id);
  if (held.remaining !== held.size || held.worth !== held.paid) {
    throw conflict(
      'too_late_to_undo',
      `${held.name} has been used on another bill. Undo that one first, or refund this one`,
    );
  }
  await enter(trx, held, { kind: 'void', amount: -held.remaining, worth: -held.worth }, source);
}
