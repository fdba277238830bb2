import type { Knex } from 'knex';
import { OutboxRow } from '../outbox-row';

/** The holder of the number has said STOP, which outweighs any consent. */
export async function hasStopped(db: Knex, phone: string): Promise<boolean> {
  return (await db('whatsapp_stops').where({ phone, stopped: true }).first('phone')) !== undefined;
}

/** What was said last holds, in whichever order the webhooks come. Within one second, STOP wins. */
export async function setStopped(trx: Knex, phone: string, stopped: boolean, said_at: number): Promise<void> {
  await trx('whatsapp_stops').insert({ phone, stopped, said_at: 0 }).onConflict('phone').ignore();
  const isLatest = await trx('whatsapp_stops')
    .update({ stopped, said_at })
    .where({ phone })
    .where('said_at', stopped ? '<=' : '<', said_at);
  if (!isLatest || !stopped) return;
  const waiting = { status: 'waiting', channel: 'whatsapp', recipient: phone };
  await OutboxRow.query(trx).patch({ status: 'withdrawn', fallback: null }).where(waiting);
}
