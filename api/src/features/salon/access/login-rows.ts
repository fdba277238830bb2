import type { DeskRights } from '@nikhaar/contract';
import { RecordModel } from '../../../platform/db/base-model';

/** What a login may do in a salon: an owner everything, a desk login the diary and clients. */
export type SalonRole = 'owner' | 'desk';

export class SalonLoginRow extends RecordModel {
  static override tableName = 'memberships';
  static override booleanAttributes = ['may_refund', 'may_undo'];

  declare salon_id: number;
  declare user_id: number;
  declare role: SalonRole;
  declare may_refund: boolean;
  declare may_undo: boolean;
  declare max_discount_percent: number;

  /** Only a desk login's can be narrowed. */
  rights(): DeskRights {
    const { may_refund, may_undo, max_discount_percent } = this;
    return { may_refund, may_undo, max_discount_percent };
  }
}

export class DeskInvitationRow extends RecordModel {
  static override tableName = 'desk_invitations';

  declare salon_id: number;
  declare label: string | null;
  /** The SHA-256 of the link's token, so that a copy of the database lets nobody join. */
  declare token_hash: string;
  declare expires_at: number;
  declare used_at: number | null;
}
