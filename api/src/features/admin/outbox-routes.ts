import { isoOf, listOutbox, type OutboxNotification, retryMessage } from '@nikhaar/contract';
import { pageOf } from '../../platform/db/page';
import { handle, type Route, type Scope } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import { OutboxRow } from '../../platform/outbox/outbox-row';
import type { Email } from '../../platform/outbox/payloads';
import { NOTE } from '../../platform/outbox/payloads';
import { filledTemplate } from '../../platform/outbox/sms-templates';

function canRetry({ status, payload, useless_at }: OutboxRow, now: number): boolean {
  const hasLostLink = 'button' in payload && payload.button?.path === '';
  return status === 'failed' && !hasLostLink && (useless_at === null || useless_at > now);
}

function contentOf(
  { subject, paragraphs, facts = [], button }: Email,
  isDemo = false,
): Pick<OutboxNotification, 'subject' | 'text' | 'link'> {
  // A visit's note is between the customer and the salon.
  const shown = facts.filter(([label]) => label !== NOTE);
  return {
    subject,
    text: [...paragraphs, ...shown.map((fact) => fact.join(': '))].join('\n'),
    link: button ? { label: button.label, path: button.secret && !isDemo ? null : button.path } : null,
  };
}

function present(message: OutboxRow, { config, now }: Pick<Scope, 'config' | 'now'>): OutboxNotification {
  const { payload } = message;
  return {
    ...message,
    ...('template' in payload
      ? { subject: `SMS: ${payload.template}`, text: filledTemplate(payload, config.sms).text, link: null }
      : contentOf(payload, config.demo)),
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
    await message.$query(db).patch({ status: 'waiting', attempts: 0, due_at: now }).where('status', 'failed');
    return present(message, scope);
  }),
];
