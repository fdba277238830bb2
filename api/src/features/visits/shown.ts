import type { ClientRow, SalonRow } from '../salon';
import type { VisitEventRow, VisitItemRow, VisitRow } from './visit-rows';

export const VISIT_COLUMNS = [
  'id',
  'salon_id',
  'client_id',
  'customer_id',
  'status',
  'source',
  'starts_at',
  'ends_at',
  'total_price',
  'sale_id',
  'billed',
  'client_name',
  'for_name',
  'note',
  'wanted_staff_id',
  'wanted_gender',
  'cutoff_minutes',
  'cancelled_late',
  'deposit_amount',
  'deposit_due_at',
  'arrived_at',
  'started_at',
  'series_id',
  'party_id',
  'created_at',
] as const;

export const ITEM_COLUMNS = [
  'service_id',
  'name',
  'price',
  'price_from',
  'duration',
  'staff_id',
  'staff_name',
  'starts_at',
  'held_until',
  'processing_after',
  'processing_minutes',
] as const;

export const SALON_COLUMNS = [
  'id',
  'name',
  'address',
  'locality',
  'city',
  'latitude',
  'longitude',
  'phone',
  'images',
] as const;

/** What presenting needs of a visit. In a plain row, the flags are 0 or 1. */
export interface ShownVisit extends Pick<VisitRow, (typeof VISIT_COLUMNS)[number]> {
  items: Pick<VisitItemRow, (typeof ITEM_COLUMNS)[number]>[];
  salon: Pick<SalonRow, (typeof SALON_COLUMNS)[number]>;
  client: Pick<ClientRow, 'phone'>;
  settlements: Pick<VisitEventRow, 'kind' | 'created_at'>[];
}
