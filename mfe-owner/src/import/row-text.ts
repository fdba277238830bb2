import {
  BALANCE_LABELS,
  clockAt,
  type Day,
  dayOf,
  formatBirthday,
  formatClock,
  formatDateTime,
  formatDay,
  type ImportedBalance,
  sumOf,
} from '@nikhaar/contract';
import { formatCount, formatDuration, formatPrice, formatRupees } from '@nikhaar/shared-ui';
import type { ImportedRow } from './kinds';

/** The month is a word, so that a day and month that changed places are noticed. */
const shownDay = (day: Day): string => formatDay(day, 'd MMM yyyy');

function balanceOf({ kind, balance, percent_off }: ImportedBalance): string {
  if (kind === 'membership') return `Membership, ${percent_off}% off`;
  return kind === 'sittings'
    ? formatCount(balance, 'sitting')
    : `${BALANCE_LABELS[kind]} ${formatRupees(balance)}`;
}

/** What a row shows beside its name. */
export function factsOf(row: ImportedRow): string[] {
  if ('balance' in row) return [balanceOf(row), row.expires_on ? `Until ${shownDay(row.expires_on)}` : ''];
  if ('starts_at' in row) {
    const total = formatRupees(sumOf(row.services.map(({ price }) => price)));
    return [formatDateTime(row.starts_at), row.known ? '' : total];
  }
  if (!('price' in row)) return [row.phone_display ?? 'No phone', row.email ?? ''];
  if ('stock' in row) return [formatRupees(row.price), `${row.gst_rate}% GST`, `${row.stock} in stock`];
  const category = row.audience === 'everyone' ? row.category : `${row.category}, for ${row.audience}`;
  return [formatPrice(row.price, row.price_from), formatDuration(row.duration), category];
}

function detailsOf(row: ImportedRow): (string | false | null)[] {
  if ('balance' in row) {
    const terms = [
      row.package,
      row.service,
      row.code,
      row.paid !== null && `${formatRupees(row.paid)} paid for it`,
    ];
    return [row.phone_display, row.is_new_client && 'New client', ...terms];
  }
  if ('starts_at' in row) {
    const services = row.services.map(({ name, member }) => `${name} with ${member}`);
    const joins = row.joins !== null && `One visit with line ${row.joins}`;
    return [...services, joins, row.phone_display, row.is_new_client && 'New client', row.note];
  }
  if (!('price' in row)) {
    const { birthday, birth_year, visited_before_on: seen } = row;
    return [
      birthday && `Birthday ${formatBirthday(birthday, birth_year)}`,
      seen && `Last visit ${shownDay(seen)}`,
      row.notes,
    ];
  }
  const before = row.price_before_tax !== undefined && `₹${row.price_before_tax} before GST`;
  if (!('stock' in row)) return [before, row.description];
  const { hsn, barcode, cost } = row;
  return [before, hsn && `HSN ${hsn}`, barcode, cost !== null && `Cost ${formatRupees(cost)}`];
}

/** The start of a row's notes, description or codes, on one line. */
export function wordsOf(row: ImportedRow): string {
  const words = detailsOf(row).filter(Boolean).join('\n').replaceAll('\n', ' · ');
  return words.length > 200 ? `${words.slice(0, 200)}…` : words;
}

/** A row as text by field, in the form that the import reads. */
export function valuesOf(row: ImportedRow): Record<string, string> {
  if ('balance' in row) {
    const { name, kind, service, code, percent_off, expires_on } = row;
    return {
      ...{ name, phone: row.phone_display ?? '', kind: BALANCE_LABELS[kind] },
      ...(kind === 'membership' ? { percent_off: String(percent_off) } : { balance: String(row.balance) }),
      ...(kind === 'sittings' && { service: service ?? '' }),
      ...(kind === 'gift_card' && { code: code ?? '' }),
      ...(kind !== 'due' && { expires: expires_on ? shownDay(expires_on) : '' }),
    };
  }
  if ('starts_at' in row) {
    const start = Date.parse(row.starts_at);
    return {
      ...{ name: row.name, phone: row.phone_display ?? '', notes: row.note ?? '' },
      ...{ date: shownDay(dayOf(start)), time: formatClock(clockAt(start)) },
      service: row.services.map(({ name }) => name).join(', '),
      staff: row.services.map(({ member }) => member).join(', '),
    };
  }
  if (!('price' in row)) {
    return {
      ...{ name: row.name, phone: row.phone_display ?? '', email: row.email ?? '', notes: row.notes ?? '' },
      birthday: row.birthday ? formatBirthday(row.birthday, row.birth_year) : '',
      last_visit: row.visited_before_on ? shownDay(row.visited_before_on) : '',
    };
  }
  if ('stock' in row) {
    const { name, gst_rate, hsn, barcode, cost, stock, price_before_tax: before } = row;
    const price = before === undefined ? row.price : `${before} + GST`;
    const values = Object.entries({ name, price, gst_rate, hsn, barcode, cost, stock });
    return Object.fromEntries(values.map(([field, value]) => [field, String(value ?? '')]));
  }
  const price = row.price_before_tax ?? row.price;
  return {
    name: row.name,
    price: row.price_from ? `from ${price}` : String(price),
    duration: formatDuration(row.duration),
    category: row.category,
    audience: row.audience,
    description: row.description ?? '',
  };
}
