import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, oneOf, paging, paragraphs, retryable } from '../fields';
import { clientNote, NOTE_KINDS } from '../records/client-note';
import { day } from '../time-fields';

export const listClientNotes = defineCall({
  method: 'GET',
  path: '/api/clients/:id/notes',
  summary: "A client's dated notes, the latest first",
  access: ['salon_owner'],
  reads: ['clients'],
  params: byId,
  query: z.object(paging),
  output: clientNote,
  paged: true,
});

export const getLatestClientNotes = defineCall({
  method: 'GET',
  path: '/api/clients/:id/notes/latest',
  summary: "A client's latest dated note of each kind, and how many others they have",
  access: ['salon_owner'],
  reads: ['clients'],
  params: byId,
  output: z.object({ notes: z.array(clientNote), earlier: z.int() }),
});

export const addClientNote = defineCall({
  method: 'POST',
  path: '/api/clients/:id/notes',
  summary: 'Add a dated note to a client. Without a `date` it is about today',
  access: ['salon_owner'],
  changes: ['clients'],
  params: byId,
  headers: retryable,
  body: z.object({
    kind: z._default(oneOf('Kind', NOTE_KINDS), 'note'),
    date: z.optional(day),
    text: paragraphs('Note', { min: 1, max: 2000, tooShort: 'Write the note' }),
  }),
  output: clientNote,
  creates: true,
});

export const deleteClientNote = defineCall({
  method: 'DELETE',
  path: '/api/client-notes/:id',
  summary: "Delete a dated note. Only its author and the salon's owner can",
  access: ['salon_owner'],
  changes: ['clients'],
  params: byId,
});
