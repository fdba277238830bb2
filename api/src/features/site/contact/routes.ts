import {
  type ContactMessage,
  DAY_MS,
  isoOf,
  listContactMessages,
  sendContactMessage,
  setMessageHandled,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { pageOf } from '../../../platform/db/page';
import { transact } from '../../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { notFound, tooOften } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { limitByAddress } from '../../../platform/throttle/limits';
import { ContactMessageRow } from './contact-message-row';

const MOST_OPEN_IN_A_DAY = 5;

function presentMessage(row: ContactMessageRow): ContactMessage {
  const { created_at, handled_at } = row;
  return { ...row, created_at: isoOf(created_at), handled_at: handled_at ? isoOf(handled_at) : null };
}

async function keepMessage(
  db: Knex,
  { body, now }: HandlerInput<typeof sendContactMessage>,
): Promise<ContactMessageRow> {
  const waiting = await ContactMessageRow.query(db)
    .where({ email: body.email, handled_at: null })
    .where('created_at', '>', now - DAY_MS);

  // The same words again, say after a reload, are the same message.
  const repeated = waiting.find(({ topic, message }) => topic === body.topic && message === body.message);
  if (repeated) return repeated;
  if (waiting.length >= MOST_OPEN_IN_A_DAY) {
    const message = 'We already have several messages from you. Please wait for a reply, or write tomorrow.';
    const oldest = Math.min(...waiting.map(({ created_at }) => created_at));
    throw tooOften('too_many_messages', message, oldest + DAY_MS - now);
  }
  return ContactMessageRow.query(db).insert({ ...body, created_at: now });
}

export const contactRoutes: Route[] = [
  handle(sendContactMessage, async (scope) => {
    await limitByAddress(scope, 'contact');
    return transact(scope.db, {}, (trx) =>
      once(
        trx,
        scope.requestKey,
        () => keepMessage(trx, scope),
        (id) => ContactMessageRow.query(trx).findById(id),
      ),
    );
  }),

  handle(listContactMessages, ({ db, query }) => {
    const messages =
      query.view === 'open'
        ? ContactMessageRow.query(db).whereNull('handled_at')
        : ContactMessageRow.query(db).whereNotNull('handled_at').orderBy('handled_at', 'desc');
    return pageOf(messages.orderBy('id'), query, presentMessage);
  }),

  handle(setMessageHandled, async ({ db, params, body, now }) => {
    const message = await ContactMessageRow.query(db).findById(params.id);
    if (!message) throw notFound('Message');
    const handled_at = body.handled ? (message.handled_at ?? now) : null;
    return presentMessage(await message.$query(db).patchAndFetch({ handled_at }));
  }),
];
