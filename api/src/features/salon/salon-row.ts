import type { Day, DayHours, ListingStatus, Week } from '@nikhaar/contract';
import type { StaticHookArguments } from 'objection';
import { RecordModel } from '../../platform/db/base-model';
import { noteSalonChange } from '../../platform/db/edition';

export class SalonRow extends RecordModel {
  static override tableName = 'salons';
  static override jsonAttributes = ['images', 'categories', 'all_categories', 'amenities', 'business_hours'];
  static override booleanAttributes = ['auto_confirm', 'needs_verified_phone', 'shows_wait'];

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
  declare needs_verified_phone: boolean;
  declare shows_wait: boolean;
  /** When a new walk-in could start, and when the desk last touched the queue. */
  declare wait_until: number | null;
  declare wait_checked_at: number | null;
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
