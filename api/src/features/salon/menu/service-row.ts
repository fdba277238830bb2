import type { Audience } from '@nikhaar/contract';
import { RecordModel } from '../../../platform/db/base-model';

export class ServiceRow extends RecordModel {
  static override tableName = 'services';
  static override booleanAttributes = ['price_from'];

  declare salon_id: number;
  declare name: string;
  declare description: string | null;
  declare price: number;
  declare price_from: boolean;
  declare duration: number;
  declare cleanup_minutes: number;
  declare category: string;
  declare category_key: string;
  declare audience: Audience;
  declare deleted_at: number | null;
}
