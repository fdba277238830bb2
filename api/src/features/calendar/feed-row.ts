import { RecordModel } from '../../platform/db/base-model';

export class CalendarFeedRow extends RecordModel {
  static override tableName = 'calendar_feeds';

  declare salon_id: number;
  /** Null for the whole salon. */
  declare staff_id: number | null;
  declare token_hash: string;
}
