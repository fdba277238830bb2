import * as z from 'zod/mini';

export const NOTE_KINDS = ['colour', 'patch_test', 'note'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

export const NOTE_LABELS: Record<NoteKind, string> = {
  colour: 'Colour formula',
  patch_test: 'Patch test',
  note: 'Note',
};

/** A dated note on a client. Only their salon's logins, and the stylists who serve them, ever see it. */
export const clientNote = z.object({
  id: z.int(),
  client_id: z.int(),
  kind: z.enum(NOTE_KINDS),
  /** The day that the note is about, which may be before it was written. */
  date: z.string(),
  text: z.string(),
  author_id: z.int(),
  author_name: z.string(),
  created_at: z.string(),
});
export type ClientNote = z.output<typeof clientNote>;
