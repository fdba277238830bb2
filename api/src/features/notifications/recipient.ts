import type { Knex } from 'knex';
import { UserRow } from '../identity';
import type { VisitRow } from '../visits';

interface Contact {
  email?: string | null;
  phone?: string | null;
}

/**
 * Where news of a visit goes. An account's details and choices decide that for the visits that it booked, and
 * for no other: anybody can register with a client's name and phone. News of a desk booking goes to the
 * salon's own record.
 */
export async function contactOf(trx: Knex, { customer_id, client }: VisitRow): Promise<Contact> {
  if (!customer_id) return { email: client.deskEmail(), phone: client.phone };
  const user = await UserRow.query(trx).findOne({ id: customer_id, closed_at: null, suspended_at: null });
  return { email: user?.wants_email ? user.email : null, phone: user?.wants_sms ? user.phone : null };
}
