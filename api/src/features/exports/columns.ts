import {
  clockOf,
  dayOf,
  minuteOfDay,
  type SalonClient,
  type VisitSource,
  type VisitStatus,
} from '@nikhaar/contract';
import { displayPhone } from '../../platform/phone';
import type { SaleLineRow } from '../sales';
import type { ServiceRow } from '../salon';
import type { VisitRow } from '../visits';
import type { Columns } from './csv';

const STATUS_NAMES: Record<VisitStatus, string> = {
  pending: 'Pending',
  confirmed: 'Confirmed',
  completed: 'Completed',
  cancelled: 'Cancelled',
  no_show: 'No-show',
};

const SOURCE_NAMES: Record<VisitSource, string> = { online: 'Online', walk_in: 'Walk-in', phone: 'Phone' };

export const SERVICE_COLUMNS: Columns<ServiceRow> = {
  Name: (service) => service.name,
  Category: (service) => service.category,
  Price: ({ price, price_from }) => (price_from ? `from ${price}` : price),
  'Duration (min)': (service) => service.duration,
  'Clean-up (min)': (service) => service.cleanup_minutes,
  For: (service) => service.audience,
  Description: (service) => service.description,
};

// Phones keep their spaces. Excel would take +919876543210 for a number, and show it as 9.19877E+11.
export const CLIENT_COLUMNS: Columns<SalonClient> = {
  Name: (client) => client.name,
  Phone: (client) => client.phone_display,
  Email: (client) => client.email,
  Notes: (client) => client.notes,
  Visits: (client) => client.visit_count,
  Spend: (client) => client.spend,
  'No-shows': (client) => client.no_show_count,
  'Last visit': ({ last_visit_at }) => last_visit_at && dayOf(Date.parse(last_visit_at)),
};

/** A completed visit comes with what was billed for it. */
export type ExportedVisit = VisitRow & { lines?: SaleLineRow[] };

const linesOf = ({ items, lines }: ExportedVisit): { name: string; staff_name: string | null }[] =>
  lines ?? items;

export const VISIT_COLUMNS: Columns<ExportedVisit> = {
  Booking: (visit) => visit.id,
  Date: (visit) => dayOf(visit.starts_at),
  'Start (IST)': (visit) => clockOf(minuteOfDay(visit.starts_at)),
  'End (IST)': (visit) => clockOf(minuteOfDay(visit.ends_at)),
  Client: (visit) => visit.client_name,
  Phone: ({ client }) => client.phone && displayPhone(client.phone),
  Services: (visit) =>
    linesOf(visit)
      .map((item) => item.name)
      .join(', '),
  Members: (visit) => [...new Set(linesOf(visit).flatMap((item) => item.staff_name ?? []))].join(', '),
  Status: (visit) => STATUS_NAMES[visit.status],
  Source: (visit) => SOURCE_NAMES[visit.source],
  Quoted: (visit) => visit.total_price,
  Charged: (visit) => visit.billed,
  Note: (visit) => visit.note,
};
