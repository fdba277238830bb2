// A record has room for one name, phone and address. Further ones go in its notes, where the desk can read,
// export and remove them, and in an alias, by which they still find the client.
import { MAX_CLIENT_NOTES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../../platform/db/key';
import { conflict } from '../../../platform/http/refusals';
import { displayPhone, readPhone } from '../../../platform/phone';
import { ClientAliasRow, type ClientRow } from './client-rows';
import type { ClientIdentity } from './find-client';

export function otherPhoneNote(phone: string): string {
  return `Other phone: ${displayPhone(phone)}`;
}

/** The whole numbers, in E.164, that notes hold on lines such as `otherPhoneNote` writes. */
export function otherPhonesIn(notes: string | null): string[] {
  const lines = notes?.matchAll(/^Other phone: (.+)$/gm) ?? [];
  return [...lines].flatMap(([, typed = '']) => readPhone(typed) ?? []);
}

/** The notes, followed by each addition that they do not already hold as whole lines. */
export function notesWith(notes: string | null, additions: (string | null | false)[]): string | null {
  let all = notes ?? '';
  for (const addition of additions) {
    if (addition && !`\n${all}\n`.includes(`\n${addition}\n`)) all = `${all}\n${addition}`.trim();
  }
  if (all.length <= MAX_CLIENT_NOTES) return all || null;
  const message = `That would take the client's notes past ${MAX_CLIENT_NOTES} characters. Shorten them first`;
  throw conflict('notes_too_long', message);
}

export async function addAlias(
  trx: Knex,
  client: ClientRow,
  { name, phone }: ClientIdentity,
  now: number,
): Promise<void> {
  const alias = { client_id: client.id, user_id: null, name_key: keyOf(name), phone };
  if (await ClientAliasRow.query(trx).findOne(alias)) return;
  await ClientAliasRow.query(trx).insert({ ...alias, created_at: now });
}
