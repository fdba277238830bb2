/** The tables whose rows move with a client in a merge, and go when the client is deleted. */
export const OWN_TABLES = [
  'client_aliases',
  'client_notes',
  'client_messages',
  'queue_entries',
  'waitlist_entries',
];
