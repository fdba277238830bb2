import type { Day } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { RecordModel } from '../../platform/db/base-model';

export class DayCloseRow extends RecordModel {
  static override tableName = 'day_closes';

  declare salon_id: number;
  declare day: Day;
  /** The day's payments and sale lines with higher ids came after the close. */
  declare last_payment_id: number;
  declare last_line_id: number;
  declare opening_cash: number;
  declare expected_cash: number;
  declare counted_cash: number;
  declare left_cash: number;
  declare reason: string | null;
  declare note: string | null;
  declare closed_by: number;
  declare reopened_at: number | null;
  declare reopened_by: number | null;
}

/** The closes that have not been reopened, latest first. */
export function standingCloses(db: Knex, salon_id: number): QueryBuilder<DayCloseRow> {
  return DayCloseRow.query(db).where({ salon_id, reopened_at: null }).orderBy('day', 'desc');
}

/** What the desk found in the drawer one morning before the first close. */
export class OpeningCountRow extends RecordModel {
  static override tableName = 'opening_counts';

  declare salon_id: number;
  declare day: Day;
  declare amount: number;
  declare set_by: number;
}
