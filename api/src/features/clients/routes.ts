import {
  createSalonClient,
  deleteSalonClient,
  getSalonClient,
  listClients,
  listClientVisits,
  mergeClients,
  setVisitClient,
  updateSalonClient,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { ClientRow } from '../../db/models/client';
import type { UserRow } from '../../db/models/user';
import { pageOf } from '../../db/page';
import { transact } from '../../db/transaction';
import type { HandlerInput } from '../../http/handle';
import { handle, type Route } from '../../http/handle';
import { notFound } from '../../http/refusals';
import { once } from '../../http/request-key';
import { phoneField } from '../../phone';
import type { Actor } from '../accounts/actor';
import { roleAt, salonFor } from '../salons/access';
import { pageOfVisits } from '../visits/list';
import { changeVisit } from '../visits/load';
import { presentVisit } from '../visits/present';
import { deleteUnvisited, editClient } from './edit';
import { refuseTwin } from './find-client';
import { giveToClient } from './give-visit';
import { mergeInto } from './merge';
import { clientsWithTotals, presentClient } from './present';
import { searchClients } from './search';

async function loadOwnClient(db: Knex, id: number, user: UserRow): Promise<ClientRow> {
  const client = await clientsWithTotals(db).findById(id);
  if (!client || !(await roleAt(db, client.salon_id, user))) throw notFound('Client');
  return client;
}

/** Runs a change to a client under their salon's lock. */
async function changeClient<Result>(
  { db, user, params, now, emit }: HandlerInput<typeof getSalonClient>,
  change: (trx: Knex, client: ClientRow, actor: Actor) => Promise<Result>,
): Promise<Result> {
  const { salon_id } = await loadOwnClient(db, params.id, user);
  return transact(db, { salonId: salon_id }, async (trx) =>
    change(trx, await loadOwnClient(trx, params.id, user), { side: 'salon', user, now, emit }),
  );
}

export const clientRoutes: Route[] = [
  handle(listClients, async ({ db, user, params, query }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const found = searchClients(ClientRow.query(db).select('id').where('salon_id', salon.id), query.search);
    // Totals are added up only for the page's clients.
    const { items: ids, total } = await pageOf(found.orderBy(['name_key', 'id']), query, ({ id }) => id);
    const clients = await clientsWithTotals(db).findByIds(ids);
    return { items: clients.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(presentClient), total };
  }),

  handle(createSalonClient, ({ db, user, params, body, requestKey, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const { namesake, ...fields } = body;
      const client = { ...fields, phone: phoneField(body.phone) ?? null };
      async function add(): Promise<ClientRow> {
        if (client.phone || !namesake) await refuseTwin(trx, salon.id, client);
        return ClientRow.query(trx).insert({ ...client, salon_id: salon.id, created_at: now });
      }
      const { id } = await once(trx, requestKey, add, (made) => ClientRow.query(trx).findById(made));
      return presentClient(await loadOwnClient(trx, id, user));
    }),
  ),

  handle(getSalonClient, async ({ db, user, params }) =>
    presentClient(await loadOwnClient(db, params.id, user)),
  ),

  handle(updateSalonClient, (scope) =>
    changeClient(scope, async (trx, client, actor) => {
      await editClient(trx, client, scope.body, actor);
      return presentClient(await loadOwnClient(trx, client.id, scope.user));
    }),
  ),

  handle(mergeClients, (scope) =>
    changeClient(scope, async (trx, client, actor) => {
      await mergeInto(trx, client, scope.body.client_id, actor);
      return presentClient(await loadOwnClient(trx, client.id, scope.user));
    }),
  ),

  handle(deleteSalonClient, (scope) => changeClient(scope, deleteUnvisited)),

  handle(setVisitClient, async ({ db, user, params, body, now, emit }) =>
    presentVisit(
      await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
        giveToClient(trx, visit, body.client_id, { side, user, now, emit }),
      ),
    ),
  ),

  handle(listClientVisits, async ({ db, user, params, query }) => {
    const client = await loadOwnClient(db, params.id, user);
    const visits = db('appointments').where('client_id', client.id);
    return pageOfVisits(db, visits.orderBy('starts_at', 'desc').orderBy('id', 'desc'), query, 'salon');
  }),
];
