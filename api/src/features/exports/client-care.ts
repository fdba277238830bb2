import { clockAt, dayOf, NOTE_LABELS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Columns, csvOf } from '../../platform/csv';
import { loadInTurns } from '../../platform/db/batches';
import { displayPhone } from '../../platform/phone';
import type { ClientMessageRow, ClientNoteRow } from '../salon';

/** The client whom a row is about, and the login that made it. */
interface Names {
  name: string;
  phone: string | null;
  made_by: string;
}

const WHO: Columns<Names> = {
  Name: (row) => row.name,
  Phone: (row) => row.phone && displayPhone(row.phone),
};

const NOTE_COLUMNS: Columns<ClientNoteRow & Names> = {
  ...WHO,
  Date: (note) => note.day,
  Kind: (note) => NOTE_LABELS[note.kind],
  Note: (note) => note.text,
  Author: (note) => note.made_by,
};

const MESSAGE_COLUMNS: Columns<ClientMessageRow & Names> = {
  ...WHO,
  Date: (message) => dayOf(message.created_at),
  'Time (IST)': (message) => clockAt(message.created_at),
  Reason: (message) => message.reason,
  'Opened by': (message) => message.made_by,
};

function withNames<Row>(
  db: Knex,
  salonId: number,
  table: string,
  login: string,
): AsyncIterable<(Row & Names)[]> {
  return loadInTurns<Row & Names>(db(table).where('salon_id', salonId).orderBy('id'), (ids) =>
    db(`${table} as own`)
      .join('clients', 'clients.id', 'own.client_id')
      .join('users', 'users.id', `own.${login}`)
      .whereIn('own.id', ids)
      .select('own.*', 'clients.name', 'clients.phone', 'users.name as made_by')
      .orderBy('own.id'),
  );
}

export function clientNotesCsv(db: Knex, salonId: number): Promise<Buffer> {
  return csvOf(withNames<ClientNoteRow>(db, salonId, 'client_notes', 'written_by'), NOTE_COLUMNS);
}

export function clientMessagesCsv(db: Knex, salonId: number): Promise<Buffer> {
  return csvOf(withNames<ClientMessageRow>(db, salonId, 'client_messages', 'opened_by'), MESSAGE_COLUMNS);
}
