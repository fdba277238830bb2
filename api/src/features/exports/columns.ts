import {
  clockOf,
  dayOf,
  formatBirthday,
  minuteOfDay,
  type Product,
  type SalonClient,
  type VisitSource,
  type VisitStatus,
} from '@nikhaar/contract';
import type { Columns } from '../../platform/csv';
import { displayPhone } from '../../platform/phone';
import type { SaleLineRow } from '../sales';
import type { ServiceRow } from '../salon';
import type { VisitRow } from '../visits';

export const STATUS_NAMES: Record<VisitStatus, string> = {
  pending: 'Pending',
  confirmed: 'Confirmed',
  completed: 'Completed',
  cancelled: 'Cancelled',
  no_show: 'No-show',
};

export const SOURCE_NAMES: Record<VisitSource, string> = {
  online: 'Online',
  walk_in: 'Walk-in',
  phone: 'Phone',
};

export const SERVICE_COLUMNS: Columns<ServiceRow> = {
  Name: (service) => service.name,
  Category: (service) => service.category,
  Price: ({ price, price_from }) => (price_from ? `from ${price}` : price),
  'Duration (min)': (service) => service.duration,
  'Clean-up (min)': (service) => service.cleanup_minutes,
  For: (service) => service.audience,
  Description: (service) => service.description,
};

export const PRODUCT_COLUMNS: Columns<Product> = {
  Name: (product) => product.name,
  Price: (product) => product.price,
  'GST rate (%)': (product) => product.gst_rate,
  HSN: ({ hsn }) => hsn?.replace(/^(0\d)/, '$1 ') ?? null,
  // In groups, a long number stays text. Excel would otherwise save it again as 8.90103E+12.
  Barcode: ({ barcode }) =>
    barcode && /^\d+$/.test(barcode) ? barcode.replace(/\d{4}(?=\d)/g, '$& ') : barcode,
  Cost: (product) => product.cost,
  Stock: (product) => product.stock,
  'Low stock': (product) => product.low_stock,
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
  'Last visit': (client) => client.last_seen_on,
};

/** The list's own file keeps its released columns, so only the whole download has this one. */
export const BIRTHDAY_COLUMN: Columns<SalonClient> = {
  Birthday: ({ birthday, birth_year }) => birthday && formatBirthday(birthday, birth_year),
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
