import type { BookingImportField } from '@nikhaar/contract';
import { fieldOfCell as fieldOfClientCell } from '../clients/read-client';
import { headerKey } from '../files/columns';
import type { Mapping, Table, TableRow } from '../files/table';
import { type Cell, joinCells, tableEntries } from '../files/table-entries';
import type { Entry, Values } from '../import-kind';
import { WHOSE_HEADERS, words } from '../moving-in/whose';
import { looksLikeDate } from '../when/dates';

export const HEADERS: Record<BookingImportField, string[]> = {
  ...WHOSE_HEADERS,
  date: words(
    'appointmentdate apptdate scheduleddate servicedate visitdate startdate appointmentdatetime datetime dateandtime startdatetime date bookingdate startsat when day दिनांक तारीख',
  ),
  time: words(
    'starttime appointmenttime appttime scheduledtime start time timing timeslot slot from fromtime bookingtime समय वेळ',
  ),
  end: words('endtime end endsat finish finishtime totime to till enddatetime'),
  service: words(
    'servicename services service servicesbooked treatment treatments itemname item items work सेवा सर्विस काम',
  ),
  staff: words(
    'staffname staff staffmember stylist stylistname teammember members member employee employeename therapist beautician professional provider serviceprovider artist technician assignedto with by स्टाफ कर्मचारी',
  ),
  price: words(
    'quoted quotedprice price serviceprice amount totalamount total rate charges cost कीमत किंमत रकम',
  ),
  duration: words('duration serviceduration length minutes mins'),
  status: words('appointmentstatus bookingstatus status'),
  source: words('source bookingsource channel'),
  reference: words('bookingid appointmentid apptid apptref bookingref booking appointment reference ref'),
  notes: words('notes note remarks remark comments comment appointmentnotes टिप्पणी शेरा'),
};

const NOTED = /note|remark|comment|advance|deposit/;

export function mapOthers(header: string[], mapping: Mapping, sample: TableRow[]): Mapping {
  const holdsDates = (column: number): boolean =>
    sample.some(({ cells }) => looksLikeDate(cells[column] ?? ''));
  return mapping.map((field, column) => {
    // "Start" may hold the day as well as the time.
    if (!mapping.includes('date') && (field === 'time' || field === 'reference') && holdsDates(column))
      return 'date';
    return field ?? (NOTED.test(headerKey(header[column] ?? '')) ? 'notes' : null);
  });
}

export function fieldOfCell(cell: string): BookingImportField | undefined {
  if (looksLikeDate(cell)) return 'date';
  if (/^\d\d?(:\d\d|([:.]\d\d)? ?[ap]\.?m\.?)$/i.test(cell)) return 'time';
  return fieldOfClientCell(cell) === 'phone' ? 'phone' : undefined;
}

const DITTO = /^(|["”〃]|''|,,|-?do-?|same)$/i;

/** A note says which column it came from, unless that was just "Notes". */
function labelled(cell: Cell): Cell[] {
  if (cell.field !== 'notes' || !cell.header || HEADERS.notes.includes(headerKey(cell.header))) return [cell];
  return /^[-0.\s]*$/.test(cell.text) ? [] : [{ ...cell, text: `${cell.header.slice(0, 80)}: ${cell.text}` }];
}

/** A diary writes each date once, beside its first booking or on a line above it. */
export function readTable(table: Table): Entry[] {
  let date = '';
  const headings = new Set<number>();
  const entries = tableEntries(table, (cells, row): Values[] => {
    if (cells.length === 0) return [];
    const values = joinCells(cells.flatMap(labelled), (field) => (field === 'notes' ? '\n' : ', '));
    const [only = '', ...others] = row.cells.filter(Boolean);
    if (row.line < (table.header?.line ?? 0)) return [values];
    if (others.length === 0 && looksLikeDate(only)) {
      headings.add(row.line);
      date = only;
    } else if (!DITTO.test(values.date ?? '')) date = values.date ?? '';
    return [{ ...values, date }];
  });
  return entries.map((entry) =>
    headings.has(entry.line)
      ? { ...entry, skip: { text: entry.values.date ?? '', message: 'The date of the lines below' } }
      : entry,
  );
}
