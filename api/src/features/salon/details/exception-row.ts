import type { Day } from '@nikhaar/contract';
import { BaseModel } from '../../../platform/db/base-model';

export class ExceptionRow extends BaseModel {
  static override tableName = 'salon_exceptions';
  static override idColumn = ['salon_id', 'date'];
  static override booleanAttributes = ['is_open'];

  declare salon_id: number;
  declare date: Day;
  declare is_open: boolean;
  declare open: string;
  declare close: string;
}
