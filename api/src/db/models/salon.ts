import type { Day, DayHours, ListingStatus, Week } from '@nikhaar/contract';
import type { StaticHookArguments } from 'objection';
import { noteSalonChange } from '../edition';
import { BaseModel, RecordModel } from './base-model';

export class SalonRow extends RecordModel {
  static override tableName = 'salons';
  static override jsonAttributes = ['images', 'categories', 'all_categories', 'amenities', 'business_hours'];
  static override booleanAttributes = ['auto_confirm'];

  declare owner_id: number;
  declare name: string;
  declare name_key: string;
  declare description: string;
  declare address: string;
  declare locality: string | null;
  declare city: string;
  declare city_key: string;
  declare pin_code: string | null;
  declare latitude: number | null;
  declare longitude: number | null;
  declare phone: string;
  declare email: string | null;
  declare website: string | null;
  declare upi_id: string | null;
  declare images: string[];
  declare categories: string[];
  declare amenities: string[];
  declare business_hours: Week<DayHours>;
  declare referral_reward: number;
  declare listing_status: ListingStatus;
  declare listing_note: string | null;
  declare booking_window_days: number;
  declare min_notice_minutes: number;
  declare cancel_cutoff_minutes: number;
  declare auto_confirm: boolean;
  declare paused_on: Day | null;
  declare premium_until: number | null;
  declare all_categories: string[];
  declare category_text: string;
  declare search_text: string;
  declare service_count: number;
  declare rating: number;
  declare review_count: number;
  declare revision: number;

  static override beforeUpdate({ transaction }: StaticHookArguments<SalonRow>): void {
    noteSalonChange(transaction);
  }
}

/** What a login may do in a salon: an owner everything, a desk login the diary and clients. */
export type MembershipRole = 'owner' | 'desk';

export class MembershipRow extends RecordModel {
  static override tableName = 'memberships';

  declare salon_id: number;
  declare user_id: number;
  declare role: MembershipRole;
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

export class ExceptionRow extends BaseModel {
  static override tableName = 'salon_exceptions';
  static override idColumn = ['salon_id', 'date'];
  static override booleanAttributes = ['is_open'];

  declare salon_id: number;
  declare date: Day;
  declare is_open: boolean;
  declare open: string;
  declare close: string;
}

export class FavouriteRow extends RecordModel {
  static override tableName = 'favourites';

  declare user_id: number;
  declare salon_id: number;
}
