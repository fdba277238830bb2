import { BaseModel } from '../../platform/db/base-model';

export class AlarmRow extends BaseModel {
  static override tableName = 'visit_alarms';

  declare id: number;
  declare appointment_id: number;
  declare kind: 'remind' | 'chase' | 'expire' | 'invite_review';
  declare due_at: number;
}
