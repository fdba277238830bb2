import { type ClientNote, isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { ClientNoteRow } from './client-rows';

/** Notes with their authors' names, the latest first. The name is the account's, so it goes when that is erased. */
export function notesWithAuthors(db: Knex): QueryBuilder<ClientNoteRow> {
  return ClientNoteRow.query(db)
    .select('client_notes.*', db('users').select('name').where('id', db.ref('written_by')).as('author_name'))
    .orderBy('day', 'desc')
    .orderBy('id', 'desc');
}

/** Takes a row of `notesWithAuthors`. */
export function presentNote(row: ClientNoteRow): ClientNote {
  const { id, client_id, kind, day, text, written_by, author_name, created_at } = row as ClientNoteRow & {
    author_name: string;
  };
  return {
    id,
    client_id,
    kind,
    date: day,
    text,
    author_id: written_by,
    author_name,
    created_at: isoOf(created_at),
  };
}

/** All the dated notes of these clients, the latest first. The caller has checked that the user may read them. */
export async function datedNotesOf(db: Knex, clientIds: number[]): Promise<ClientNote[]> {
  return (await notesWithAuthors(db).whereIn('client_id', clientIds)).map(presentNote);
}
