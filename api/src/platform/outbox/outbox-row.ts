import type { OutboxStatus } from '@nikhaar/contract';
import { RecordModel } from '../db/base-model';
import type { ChannelName, Payload } from './payloads';

export class OutboxRow extends RecordModel {
  static override tableName = 'outbox';
  static override jsonAttributes = ['payload'];

  declare kind: string;
  declare channel: ChannelName;
  declare recipient: string;
  declare user_id: number | null;
  declare appointment_id: number | null;
  declare payload: Payload;
  declare status: OutboxStatus;
  /** When it is next tried. A worker leases a message by moving this on. */
  declare due_at: number;
  declare attempts: number;
  /** From then on it is withdrawn rather than sent late. */
  declare useless_at: number | null;
  declare last_error: string | null;
  declare sent_at: number | null;
}
