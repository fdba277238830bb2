import type { Language } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { hasStopped } from '../../platform/outbox/whatsapp/stops';
import { UserRow } from '../identity';
import { accountOfNumber, type ClientRow, hasAgreedAtDesk } from '../salon';

export interface Contact {
  email?: string | null;
  /** For SMS. */
  phone?: string | null;
  whatsapp?: string | null;
  language: Language;
}

/** The user has agreed to WhatsApp, and has not said STOP since. */
export async function mayWhatsApp(
  db: Knex,
  { verified_phone, whatsapp_agreed_at }: UserRow,
): Promise<boolean> {
  return verified_phone !== null && whatsapp_agreed_at !== null && !(await hasStopped(db, verified_phone));
}

/** Whoever has verified the client's number can agree to WhatsApp for it, and chooses its language. */
async function contactOfClient(trx: Knex, client: ClientRow): Promise<Contact> {
  const { phone } = client;
  const account = await accountOfNumber(trx, phone);
  const hasAgreed = phone && (account?.whatsapp_agreed_at || (await hasAgreedAtDesk(trx, client)));
  const whatsapp = hasAgreed && !(await hasStopped(trx, phone)) ? phone : null;
  return { email: client.deskEmail(), phone, whatsapp, language: account?.language ?? 'en' };
}

/**
 * Where news of a visit goes. An account's details and choices decide that for the visits that it booked, and
 * for no other: anybody can register with a client's name and phone. News of a desk booking goes to the
 * salon's own record.
 */
export async function contactOf(
  trx: Knex,
  { customer_id, client }: { customer_id: number | null; client: ClientRow },
): Promise<Contact> {
  if (!customer_id) return contactOfClient(trx, client);
  const user = await UserRow.query(trx).findOne({ id: customer_id, closed_at: null, suspended_at: null });
  return {
    email: user?.wants_email ? user.email : null,
    phone: user?.wants_sms ? user.phone : null,
    whatsapp: user && (await mayWhatsApp(trx, user)) ? user.verified_phone : null,
    language: user?.language ?? 'en',
  };
}
