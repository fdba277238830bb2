import {
  createSalonClient,
  dayOf,
  deleteSalonClient,
  getSalonClient,
  listClients,
  listClientVisits,
  matchClient,
  mergeClients,
  setVisitClient,
  updateSalonClient,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import type { HandlerInput } from '../../platform/http/handle';
import { handle, type Route } from '../../platform/http/handle';
import { notFound } from '../../platform/http/refusals';
import { once } from '../../platform/http/request-key';
import { phoneField, readPhone } from '../../platform/phone';
import type { Actor, UserRow } from '../identity';
import { balancesOf } from '../packages';
import {
  ClientRow,
  clientsWithTotals,
  findClient,
  presentClient,
  refuseTwin,
  roleAt,
  salonFor,
} from '../salon';
import { changeVisit, pageOfVisits, presentVisit } from '../visits';
import { checkedDates } from './dates';
import { deleteUnvisited, editClient } from './edit';
import { giveToClient } from './give-visit';
import { mergeInto } from './merge';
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

  handle(matchClient, async ({ db, user, params, query }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    // A number that is still being typed is nobody's.
    const known = await findClient(db, salon.id, {
      name: query.name,
      phone: readPhone(query.number) ?? null,
    });
    return { client: known ? presentClient(await loadOwnClient(db, known.id, user)) : null };
  }),

  handle(createSalonClient, ({ db, user, params, body, requestKey, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const { namesake, ...fields } = body;
      const client = { ...fields, ...checkedDates(fields, now), phone: phoneField(body.phone) ?? null };
      async function add(): Promise<ClientRow> {
        if (client.phone || !namesake) await refuseTwin(trx, salon.id, client);
        return ClientRow.query(trx).insert({ ...client, salon_id: salon.id, created_at: now });
      }
      const { id } = await once(trx, requestKey, add, (made) => ClientRow.query(trx).findById(made));
      return presentClient(await loadOwnClient(trx, id, user));
    }),
  ),

  handle(getSalonClient, async ({ db, user, params, now }) => ({
    ...presentClient(await loadOwnClient(db, params.id, user)),
    ...(await balancesOf(db, params.id, dayOf(now))),
  })),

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
