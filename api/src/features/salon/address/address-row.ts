import { RecordModel } from '../../../platform/db/base-model';

/** A salon's latest row is its address. It keeps the earlier ones for good, since they may be in print. */
export class AddressRow extends RecordModel {
  static override tableName = 'salon_addresses';

  declare salon_id: number;
  declare name: string;
}
