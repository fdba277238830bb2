import { RecordModel } from '../../platform/db/base-model';

export class PageErrorRow extends RecordModel {
  static override tableName = 'page_errors';

  declare remote: string;
  declare version: string;
  declare side: 'browser' | 'server';
  declare slot: number;
  declare page: string;
  declare message: string;
  declare stack: string;
  declare count: number;
  declare last_seen_at: number;
}
