import type { Language, Role } from '@nikhaar/contract';
import type { Pojo } from 'objection';
import { RecordModel } from '../../platform/db/base-model';
import { keyOf } from '../../platform/db/key';

export class UserRow extends RecordModel {
  static override tableName = 'users';
  static override booleanAttributes = ['wants_email', 'wants_sms', 'wants_review_invitations'];

  declare username: string;
  declare username_key: string;
  /** Null for an account that signs in by its number and has given none. */
  declare email: string | null;
  declare email_verified_at: number | null;
  declare password_hash: string | null;
  declare google_subject: string | null;
  /** When the second factor was turned on, the key that its app shares, and the step of the last code used. */
  declare second_factor_at: number | null;
  declare totp_key: string | null;
  declare totp_step: number | null;
  declare name: string;
  declare phone: string | null;
  /** The same number, once a code has shown it to be theirs. Only this opens the account. */
  declare verified_phone: string | null;
  /** When they agreed to messages on WhatsApp at that number. */
  declare whatsapp_agreed_at: number | null;
  declare role: Role;
  declare photo_url: string | null;
  /** Null until they choose one, or sign in on a page that is not in English. */
  declare language: Language | null;
  declare wants_email: boolean;
  declare wants_sms: boolean;
  declare wants_review_invitations: boolean;
  declare referral_code: string | null;
  declare referred_by: number | null;
  declare suspended_at: number | null;
  declare closed_at: number | null;

  /** Keeps `name_key`, which search reads, in step with every write of the name. */
  override $formatDatabaseJson(json: Pojo): Pojo {
    const row = super.$formatDatabaseJson(json);
    return typeof row.name === 'string' ? { ...row, name_key: keyOf(row.name) } : row;
  }
}

declare module '../../platform/http/handle' {
  interface Register {
    user: UserRow;
  }
}
