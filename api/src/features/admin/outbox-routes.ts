import { isoOf, listOutbox, type OutboxNotification, retryMessage } from '@nikhaar/contract';
import { pageOf } from '../../platform/db/page';
import { handle, type Route, type Scope } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import { channelOf } from '../../platform/outbox/channels';
import { OutboxRow } from '../../platform/outbox/outbox-row';
import { hasStopped } from '../../platform/outbox/whatsapp/stops';

function canRetry({ status, channel, payload, useless_at, fell_back_at }: OutboxRow, now: number): boolean {
  const hasLostSecret = channelOf(channel).secret?.isBlank(payload);
  return status === 'failed' && !hasLostSecret && !fell_back_at && (useless_at === null || useless_at > now);
}

function present(message: OutboxRow, { config, now }: Pick<Scope, 'config' | 'now'>): OutboxNotification {
  const channel = channelOf(message.channel);
  return {
    ...message,
    ...channel.show(message.payload, config),
    channel: message.channel === 'email' ? 'email' : 'sms',
    via: channel.label,
    fell_back: message.fell_back_at !== null,
    can_retry: canRetry(message, now),
    created_at: isoOf(message.created_at),
    due_at: isoOf(message.due_at),
  };
}

export const outboxRoutes: Route[] = [
  handle(listOutbox, (scope) => {
    const { db, query } = scope;
    const messages = OutboxRow.query(db).orderBy('id', 'desc');
    if (query.view !== 'all') messages.where('status', query.view);
    return pageOf(messages, query, (message) => present(message, scope));
  }),

  handle(retryMessage, async (scope) => {
    const { db, params, now } = scope;
    const message = await OutboxRow.query(db).findById(params.id);
    if (!message) throw notFound('Message');
    if (message.status === 'waiting') return present(message, scope);
    if (!canRetry(message, now)) {
      throw conflict('wrong_status', 'Only a failed message that is still of use can be sent again');
    }
    if (message.channel === 'whatsapp' && (await hasStopped(db, message.recipient)))
      throw conflict('whatsapp_stopped', 'This number has asked for no more messages on WhatsApp');
    await message
      .$query(db)
      .patch({ status: 'waiting', attempts: 0, due_at: now, delivery: null })
      .where('status', 'failed');
    return present(message, scope);
  }),
];
