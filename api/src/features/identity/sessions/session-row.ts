import { BaseModel } from '../../../platform/db/base-model';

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
  /** The browser's push subscription, which so ends with the session, and the SHA-256 of its endpoint. */
  declare push: string | null;
  declare push_id: string | null;
}
