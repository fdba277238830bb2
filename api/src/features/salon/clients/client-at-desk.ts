import type { DeskBooking } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { phoneField } from '../../../platform/phone';
import { ClientRow } from './client-rows';
import { chosenClient, findClient, refuseTwin } from './find-client';
import { addAlias, notesWith, otherPhoneNote } from './other-details';

/** A client keeps the number that they have, and a further one is noted beside it. */
async function addPhone(trx: Knex, client: ClientRow, phone: string, now: number): Promise<void> {
  const identity = { name: client.name, phone };
  if (!client.phone) {
    await refuseTwin(trx, client.salon_id, identity, 'phone');
    await client.$query(trx).patch({ phone });
    return;
  }
  await addAlias(trx, client, identity, now);
  await client.$query(trx).patch({ notes: notesWith(client.notes, [otherPhoneNote(phone)]) });
}

/**
 * Whom the desk is booking: the client that it chose, the one with that name and phone, or a new one. The caller
 * holds the salon's lock, which is what keeps two desks from adding one person twice.
 */
export async function clientAtDesk(
  trx: Knex,
  salonId: number,
  booking: Pick<DeskBooking, 'client_id' | 'name' | 'phone'>,
  now: number,
): Promise<ClientRow> {
  const phone = phoneField(booking.phone) ?? null;
  if (booking.client_id) {
    const client = await chosenClient(trx, salonId, booking.client_id);
    if (phone && phone !== client.phone) await addPhone(trx, client, phone, now);
    return client;
  }
  const identity = { name: booking.name as string, phone };
  const known = await findClient(trx, salonId, identity);
  return known ?? ClientRow.query(trx).insert({ ...identity, salon_id: salonId, created_at: now });
}
