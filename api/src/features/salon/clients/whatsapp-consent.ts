// Consent belongs to a number, so it covers the relatives who share it and lapses when a client's number changes.
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { hasStopped } from '../../../platform/outbox/whatsapp/stops';
import { isIndianMobile } from '../../../platform/phone';
import type { UserRow } from '../../identity';
import type { ClientRow } from './client-rows';

export async function hasAgreedAtDesk(db: Knex, { salon_id, phone }: ClientRow): Promise<boolean> {
  return (await db('whatsapp_consents').where({ salon_id, phone }).first('id')) !== undefined;
}

/** The caller holds the salon's lock. */
export async function recordConsent(
  trx: Knex,
  { salon_id, phone, name }: ClientRow,
  agreed: boolean,
  { user, now }: { user: UserRow; now: number },
): Promise<void> {
  if (!agreed) return void (await trx('whatsapp_consents').delete().where({ salon_id, phone }));
  if (!phone || !isIndianMobile(phone))
    throw conflict('no_phone', `${name} has no Indian mobile number. Add one first`);
  if (await hasStopped(trx, phone))
    throw conflict(
      'whatsapp_stopped',
      `${name} has stopped these messages, and can reply START to get them again`,
    );
  await trx('whatsapp_consents')
    .insert({ salon_id, phone, recorded_by: user.id, created_at: now })
    .onConflict(['salon_id', 'phone'])
    .ignore();
}
