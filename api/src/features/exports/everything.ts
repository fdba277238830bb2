import { setImmediate } from 'node:timers/promises';
import { Zip, ZipDeflate } from 'fflate';
import type { Knex } from 'knex';
import { VisitRow } from '../visits';
import { clientMessagesCsv, clientNotesCsv } from './client-care';
import { BIRTHDAY_COLUMN } from './columns';
import { clientsCsv, productsCsv, servicesCsv, visitsCsv } from './lists';
import { balancesCsv, bookingsCsv } from './moving-out';
import { loginsCsv, RECORD_TABLES, recordsCsv } from './records';

const BYTES_A_TURN = 128 * 1024;

const README =
  `To move into another salon on Nikhaar, open Move In and choose this zip, or these files in turn:
services.csv, clients.csv, products.csv, balances.csv and bookings.csv.

The other files are for keeping. The records folder has the salon's settings, bills, payments and ledgers
as they were stored, joined by their id columns. A client_id there is the Client ID of clients.csv.
Times are in IST. Amounts are in rupees, unless a column's name says paise.
`.replaceAll('\n', '\r\n');

/** Each file is made only when its turn comes, so just one is held unpacked. */
function filesOf(db: Knex, id: number, now: number): Record<string, () => Promise<Buffer>> {
  return {
    'README.txt': async () => Buffer.from(README),
    'services.csv': () => servicesCsv(db, id),
    'clients.csv': () => clientsCsv(db, id, { ...BIRTHDAY_COLUMN, 'Client ID': (client) => client.id }),
    'products.csv': () => productsCsv(db, id, now),
    'balances.csv': () => balancesCsv(db, id),
    'bookings.csv': () => bookingsCsv(db, id, now),
    'visits.csv': () => visitsCsv(db, db(VisitRow.tableName).where('salon_id', id)),
    'client-notes.csv': () => clientNotesCsv(db, id),
    'client-messages.csv': () => clientMessagesCsv(db, id),
    'records/logins.csv': () => loginsCsv(db, id),
    ...Object.fromEntries(
      RECORD_TABLES.map((table) => [`records/${table}.csv`, () => recordsCsv(db, table, id)]),
    ),
  };
}

export async function everythingZip(db: Knex, salonId: number, now: number): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [name, make] of Object.entries(filesOf(db, salonId, now))) {
    const content = await make();
    const file = new ZipDeflate(name);
    zip.add(file);
    for (let at = 0; at < content.length; at += BYTES_A_TURN) {
      file.push(content.subarray(at, at + BYTES_A_TURN), at + BYTES_A_TURN >= content.length);
      await setImmediate();
    }
  }
  zip.end();
  return Buffer.concat(parts);
}
