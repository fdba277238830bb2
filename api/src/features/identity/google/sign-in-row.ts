import type { Role } from '@nikhaar/contract';
import { BaseModel } from '../../../platform/db/base-model';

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
