import { fold } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../../platform/db/transaction';
import type { Scope } from '../../../platform/http/handle';
import { OutboxRow } from '../../../platform/outbox/outbox-row';
import { recordReport } from '../../../platform/outbox/reports';
import { describeError } from '../../../platform/outbox/whatsapp/cloud-api';
import { setStopped } from '../../../platform/outbox/whatsapp/stops';
import type { Reply, Status } from '../../../platform/outbox/whatsapp/webhook';
import { recordEvent, VisitRow } from '../../visits';

const STOP = [
  'stop',
  'stop all',
  'please stop',
  'stop please',
  'unsubscribe',
  'band',
  'band karo',
  'बंद',
  'बंद करो',
  'बंद करें',
  'बंद करा',
  'रोको',
  'थांबा',
  'स्टॉप',
];
const START = ['start', 'शुरू', 'सुरू'];

function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}]/gu, '');
}

function byProviderId(db: Knex, provider_id: string): PromiseLike<OutboxRow | undefined> {
  return OutboxRow.query(db).findOne({ provider_id, channel: 'whatsapp' });
}

async function byReference(db: Knex, reference = ''): Promise<OutboxRow | undefined> {
  const [, id, created_at] = /^(\d{1,10})\.(\d{1,15})$/.exec(reference)?.map(Number) ?? [];
  return id ? OutboxRow.query(db).findOne({ id, created_at, channel: 'whatsapp' }) : undefined;
}

export async function hearStatus({ db, now }: Scope, status: Status): Promise<void> {
  const message =
    (await byReference(db, status.biz_opaque_callback_data)) ?? (await byProviderId(db, status.id));
  if (!message) return;
  const reason = status.errors[0] && describeError(status.errors[0]);
  await recordReport(db, message, { providerId: status.id, delivery: status.status, reason }, now);
}

/** A reminder is of no use from the start that it names, so `useless_at` tells whether the visit has moved since. */
async function confirmComing(
  { db, now, emit }: Scope,
  { appointment_id: id, useless_at }: OutboxRow,
): Promise<void> {
  const parties = id && (await VisitRow.query(db).findById(id).select('salon_id'));
  if (!parties) return;
  await transact(db, { salonId: parties.salon_id }, async (trx) => {
    const visit = await VisitRow.query(trx).findOne({ id, status: 'confirmed', starts_at: useless_at });
    if (!visit || visit.coming_for === visit.starts_at) return;
    await visit.$query(trx).patch({ coming_for: visit.starts_at });
    await recordEvent(trx, visit, { side: 'customer', user: null, now, emit }, 'attendance_confirmed');
  });
}

export async function hearReply(
  scope: Scope,
  { from, timestamp, context, text, button }: Reply,
): Promise<void> {
  const { db } = scope;
  // WhatsApp's id for a person can differ from their number, so the message that they answer counts first.
  const answered = context?.id ? await byProviderId(db, context.id) : undefined;
  const phone = answered?.recipient ?? `+${from}`;

  if (button) {
    const message = answered ?? (await byReference(db, button.payload));
    if (message?.kind === 'reminder' && message.recipient === phone) await confirmComing(scope, message);
    return;
  }
  const said = lettersOf(text?.body ?? '');
  const isStop = STOP.map(lettersOf).includes(said);
  if (isStop || START.map(lettersOf).includes(said))
    await transact(db, {}, (trx) => setStopped(trx, phone, isStop, timestamp));
}
