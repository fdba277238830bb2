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
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { once } from '../../platform/http/request-key';
import { phoneField, readPhone } from '../../platform/phone';
import { balancesOf } from '../packages';
import { ClientRow, findClient, presentClient, refuseTwin, salonFor } from '../salon';
import { changeVisit, pageOfVisits, presentVisit } from '../visits';
import { checkedDates } from './dates';
import { deleteUnvisited, editClient } from './edit';
import { giveToClient } from './give-visit';
import { pageOfClients } from './list/page-of-clients';
import { mergeInto } from './merge';
import { changeClient, loadOwnClient } from './own-client';

export const clientRoutes: Route[] = [
  handle(listClients, async ({ db, user, params, query, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    return pageOfClients({ db, salonId: salon.id, today: dayOf(now) }, query);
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
