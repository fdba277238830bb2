import type { Day } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { RecordModel } from '../../platform/db/base-model';

export class WaitlistRow extends RecordModel {
  static override tableName = 'waitlist_entries';
  static override jsonAttributes = ['service_ids', 'passed'];

  declare salon_id: number;
  /** An account that joined online, or else a client whom the desk added. */
  declare customer_id: number | null;
  declare client_id: number | null;
  declare service_ids: number[];
  declare staff_id: number | null;
  declare day: Day;
  /** Bounds on the start, in minutes since midnight. */
  declare from_minute: number;
  declare to_minute: number;
  declare status: 'waiting' | 'offered' | 'booked' | 'left' | 'ended';
  declare offer_starts_at: number | null;
  declare offer_expires_at: number | null;
  /** The starts that were free when an offer ran out. They are not offered to this entry again. */
  declare passed: number[];
  declare offers_missed: number;
  /** The salon's revision when the worker last looked for a time. */
  declare seen_revision: number | null;
}

export const IN_LINE = ['waiting', 'offered'];

/** In the order of the line. */
export function entriesInLine(db: Knex): QueryBuilder<WaitlistRow> {
  return WaitlistRow.query(db).whereIn('status', IN_LINE).orderBy('id');
}
