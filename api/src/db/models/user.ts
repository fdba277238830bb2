import type { AdminAction, Role } from '@nikhaar/contract';
import type { Pojo } from 'objection';
import { keyOf } from '../key';
import { BaseModel, RecordModel } from './base-model';

export class UserRow extends RecordModel {
  static override tableName = 'users';
  static override booleanAttributes = ['wants_email', 'wants_sms', 'wants_review_invitations'];

  declare username: string;
  declare username_key: string;
  declare email: string;
  declare email_verified_at: number | null;
  declare password_hash: string | null;
  declare google_subject: string | null;
  /** When the second factor was turned on, the key that its app shares, and the step of the last code used. */
  declare second_factor_at: number | null;
  declare totp_key: string | null;
  declare totp_step: number | null;
  declare name: string;
  declare phone: string | null;
  declare role: Role;
  declare photo_url: string | null;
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

export class SessionRow extends BaseModel {
  static override tableName = 'sessions';
  static override idColumn = 'sid';

  /** The SHA-256 of the cookie, so that a copy of the database signs nobody in. */
  declare sid: string;
  declare user_id: number;
  declare expire: number;
  // These three are null in a session that the first release stored.
  declare created_at: number | null;
  declare last_seen_at: number | null;
  declare device: string | null;
}

export class GoogleSignInRow extends BaseModel {
  static override tableName = 'google_sign_ins';

  /** The SHA-256 of the state and the PKCE verifier together. */
  declare id: string;
  declare nonce: string;
  /** The role of the account, should this sign-in create one. */
  declare role: Exclude<Role, 'admin'>;
  declare redirect: string | null;
  declare expires_at: number;
}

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
