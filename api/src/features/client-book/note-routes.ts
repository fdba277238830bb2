import {
  addClientNote,
  dayOf,
  deleteClientNote,
  getLatestClientNotes,
  listClientNotes,
  NOTE_KINDS,
} from '@nikhaar/contract';
import { pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { invalid, notAllowed, notFound } from '../../platform/http/refusals';
import { once } from '../../platform/http/request-key';
import { ClientNoteRow, datedNotesOf, notesWithAuthors, presentNote, roleAt } from '../salon';
import { changeClient, loadOwnClient } from './own-client';

export const clientNoteRoutes: Route[] = [
  handle(listClientNotes, async ({ db, user, params, query }) => {
    const client = await loadOwnClient(db, params.id, user);
    return pageOf(notesWithAuthors(db).where('client_id', client.id), query, presentNote);
  }),

  handle(getLatestClientNotes, async ({ db, user, params }) => {
    const client = await loadOwnClient(db, params.id, user);
    const all = await datedNotesOf(db, [client.id]);
    const notes = NOTE_KINDS.flatMap((kind) => all.find((note) => note.kind === kind) ?? []);
    return { notes, earlier: all.length - notes.length };
  }),

  handle(addClientNote, (scope) =>
    changeClient(scope, async (trx, client) => {
      const { user, body, requestKey, now } = scope;
      const { kind, text, date: day = dayOf(now) } = body;
      if (day > dayOf(now)) throw invalid('date', 'A note cannot be dated in the future');

      const note = { salon_id: client.salon_id, client_id: client.id, kind, day, text };
      const { id } = await once(
        trx,
        requestKey,
        () => ClientNoteRow.query(trx).insert({ ...note, written_by: user.id, created_at: now }),
        (made) => ClientNoteRow.query(trx).findById(made),
      );
      return presentNote(await notesWithAuthors(trx).findById(id).throwIfNotFound());
    }),
  ),

  handle(deleteClientNote, async ({ db, user, params }) => {
    const note = await ClientNoteRow.query(db).findById(params.id);
    const role = note && (await roleAt(db, note.salon_id, user));
    if (!note || !role) throw notFound('Note');
    if (role !== 'owner' && note.written_by !== user.id) {
      throw notAllowed("Only its author or the salon's owner can delete a note");
    }
    await transact(db, { salonId: note.salon_id }, async (trx) => note.$query(trx).delete());
  }),
];
