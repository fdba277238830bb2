import type { OutboxStatus } from '@nikhaar/contract';
import { RecordModel } from '../db/base-model';
import type { ChannelName, Payload, Sms } from './payloads';

/** A later one is never replaced by an earlier one, since reports come in any order. */
export const DELIVERIES = ['sent', 'failed', 'delivered', 'read'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export class OutboxRow extends RecordModel {
  static override tableName = 'outbox';
  static override jsonAttributes = ['payload', 'fallback'];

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
  /** The provider's id for it, and the furthest that the provider has said it got. */
  declare provider_id: string | null;
  declare delivery: Delivery | null;
  /** The SMS that goes if this fails. It is cleared once it has gone, or is no longer wanted. */
  declare fallback: Sms | null;
  declare fell_back_at: number | null;
}
