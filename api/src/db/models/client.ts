import { RecordModel } from './base-model';

export class ClientRow extends RecordModel {
  static override tableName = 'clients';

  declare salon_id: number;
  declare user_id: number | null;
  declare name: string;
  declare name_key: string;
  declare phone: string | null;
  declare email: string | null;
  declare notes: string | null;
}
