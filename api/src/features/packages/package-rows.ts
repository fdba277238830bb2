import type { Day, PackageKind } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { RecordModel } from '../../platform/db/base-model';

class Terms extends RecordModel {
  declare salon_id: number;
  declare kind: PackageKind;
  declare name: string;
  declare service_id: number | null;
  declare percent_off: number | null;
  /** Sittings, a wallet's rupees, or 1 for a membership. */
  declare size: number;
}

/** A package that a salon sells. */
export class PackageRow extends Terms {
  static override tableName = 'packages';

  declare price: number;
  declare valid_months: number;
  declare deleted_at: number | null;
}

/** A package that a client holds, on the terms of the day that it was sold. */
export class ClientPackageRow extends Terms {
  static override tableName = 'client_packages';

  declare client_id: number;
  /** An imported balance has neither of these, and may have no price paid. */
  declare package_id: number | null;
  declare sale_id: number | null;
  declare paid: number | null;
  /** The sums of its entries. A membership's `worth` falls by what it saves, and can pass zero. */
  declare remaining: number;
  declare worth: number;
  declare expires_on: Day | null;
  /** A refund or an undo took all that remained. */
  declare voided_at: number | null;
}

export class PackageEntryRow extends RecordModel {
  static override tableName = 'package_entries';

  declare client_package_id: number;
  declare kind: 'sold' | 'opening' | 'used' | 'returned' | 'refunded' | 'void' | 'extended';
  declare amount: number;
  /** The part of the price that `amount` stands for. */
  declare worth: number;
  declare sale_id: number | null;
  /** The line that it covered. A wallet pays the whole bill, so it has none. */
  declare position: number | null;
  declare expires_on: Day | null;
  declare made_by: number;
}

/** Sittings go off sale with their service. */
export function packagesOnSale(db: Knex, salon_id: number): QueryBuilder<PackageRow> {
  const onMenu = db('services').select('id').where({ salon_id, deleted_at: null });
  return PackageRow.query(db)
    .where({ salon_id, deleted_at: null })
    .where((either) => either.whereNull('service_id').orWhereIn('service_id', onMenu))
    .orderBy('id');
}

export function activeOn(packages: QueryBuilder<ClientPackageRow>, day: Day): QueryBuilder<ClientPackageRow> {
  return packages
    .where('remaining', '>', 0)
    .where((either) => either.whereNull('expires_on').orWhere('expires_on', '>=', day));
}

/** A client's own packages and those that are shared with them. */
export function packagesOf(db: Knex, client_id: number): QueryBuilder<ClientPackageRow> {
  // MySQL would read the whole table for an `or` of the two.
  const ids = db('client_packages')
    .select('id')
    .where({ client_id })
    .union(db('package_shares').select('client_package_id').where({ client_id }));
  return ClientPackageRow.query(db)
    .whereIn('id', db(ids.as('own')).select('id'))
    .orderBy('id');
}
