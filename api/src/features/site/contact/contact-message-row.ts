import type { ContactTopic } from '@nikhaar/contract';
import { RecordModel } from '../../../platform/db/base-model';

export class ContactMessageRow extends RecordModel {
  static override tableName = 'contact_messages';

  declare name: string;
  declare email: string;
  declare topic: ContactTopic;
  declare message: string;
  declare handled_at: number | null;
}
