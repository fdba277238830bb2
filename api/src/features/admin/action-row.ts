import type { AdminAction } from '@nikhaar/contract';
import { RecordModel } from '../../platform/db/base-model';

export class AdminActionRow extends RecordModel {
  static override tableName = 'admin_actions';

  declare admin_id: number;
  declare action: AdminAction['action'];
  declare subject_type: AdminAction['subject_type'];
  declare subject_id: number;
  declare reason: string | null;

  // Selected by `pageOfActions`.
  declare admin_name: string;
  declare subject_name: string | null;
}
