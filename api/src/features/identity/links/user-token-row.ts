import { RecordModel } from '../../../platform/db/base-model';

export class UserTokenRow extends RecordModel {
  static override tableName = 'user_tokens';

  declare user_id: number;
  declare purpose: 'password_reset' | 'verify_email' | 'unsubscribe' | 'code_step';
  /** The SHA-256 of the link's token. */
  declare token_hash: string;
  /** Where the link was sent. */
  declare email: string;
  declare expires_at: number;
}
