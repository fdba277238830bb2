import { countMessagedClients, dayOf, isoOf, recordClientMessage } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { conflict } from '../../platform/http/refusals';
import { once } from '../../platform/http/request-key';
import { ClientMessageRow, salonFor } from '../salon';
import { chooseClients } from './list/choose-clients';
import { changeClient } from './own-client';

export const clientMessageRoutes: Route[] = [
  handle(recordClientMessage, (scope) =>
    changeClient(scope, async (trx, client) => {
      const { user, body, requestKey, now } = scope;
      async function record(): Promise<ClientMessageRow> {
        if (!client.phone) throw conflict('no_phone', `${client.name} has no phone number. Add one first`);
        const message = { salon_id: client.salon_id, client_id: client.id, reason: body.reason };
        return ClientMessageRow.query(trx).insert({ ...message, opened_by: user.id, created_at: now });
      }
      const made = await once(trx, requestKey, record, (id) => ClientMessageRow.query(trx).findById(id));
      return { id: made.id, reason: made.reason, opened_at: isoOf(made.created_at) };
    }),
  ),

  handle(countMessagedClients, async ({ db, user, params, query, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const book = { db, salonId: salon.id, today: dayOf(now) };
    const lately = { messaged_within: query.days };
    return {
      messaged: await chooseClients(book, lately).resultSize(),
      came_back: await chooseClients(book, { ...lately, came_back: 'yes' }).resultSize(),
    };
  }),
];
