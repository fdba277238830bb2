import type { Commission, Gender, OwnPrice, Shift, Week } from '@nikhaar/contract';
import { RecordModel } from '../../../platform/db/base-model';

export class MemberRow extends RecordModel {
  static override tableName = 'staff';
  static override jsonAttributes = ['service_ids', 'prices', 'hours', 'commission', 'work'];

  declare salon_id: number;
  declare name: string;
  declare title: string | null;
  declare about: string | null;
  declare photo: string | null;
  declare work: string[] | null;
  declare gender: Gender | null;
  /** Null means every service. */
  declare service_ids: number[] | null;
  declare prices: OwnPrice[] | null;
  /** Null means the salon's hours. */
  declare hours: Week<Shift> | null;
  declare salary: number | null;
  declare commission: Commission | null;
  declare deleted_at: number | null;
}

export class TimeOffRow extends RecordModel {
  static override tableName = 'time_off';

  declare salon_id: number;
  declare staff_id: number;
  declare kind: 'leave' | 'block';
  declare starts_at: number;
  declare ends_at: number;
  declare note: string | null;
}
