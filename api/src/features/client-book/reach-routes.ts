import {
  type ClientReach,
  dayOf,
  getClientReach,
  listMyBalances,
  type OwnBalance,
  setClientReach,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { handle, type Route } from '../../platform/http/handle';
import { hasStopped } from '../../platform/outbox/whatsapp/stops';
import { balancesOf } from '../packages';
import {
  type ClientRow,
  clientsWithTotals,
  hasAgreedAtDesk,
  isLinked,
  linkedClientIds,
  presentClient,
  recordConsent,
  setLinked,
} from '../salon';
import { changeClient, loadOwnClient } from './own-client';

async function reachOf(db: Knex, client: ClientRow): Promise<ClientReach> {
  const whatsapp_agreed = await hasAgreedAtDesk(db, client);
  return {
    linked: await isLinked(db, client),
    whatsapp_agreed,
    whatsapp_stopped: whatsapp_agreed && (await hasStopped(db, client.phone ?? '')),
  };
}

export const clientReachRoutes: Route[] = [
  handle(getClientReach, async ({ db, user, params }) =>
    reachOf(db, await loadOwnClient(db, params.id, user)),
  ),

  handle(setClientReach, (scope) =>
    changeClient(scope, async (trx, client) => {
      const { linked, whatsapp_agreed } = scope.body;
      if (linked !== undefined) await setLinked(trx, client, linked);
      if (whatsapp_agreed !== undefined) await recordConsent(trx, client, whatsapp_agreed, scope);
      return reachOf(trx, client);
    }),
  ),

  handle(listMyBalances, async ({ db, user, now }) => {
    const balances: OwnBalance[] = [];
    for (const client of await clientsWithTotals(db)
      .findByIds(await linkedClientIds(db, user))
      .orderBy('id')) {
      const { due } = presentClient(client);
      const held = await balancesOf(db, client.id, dayOf(now));
      if (due === 0 && held.wallet === 0 && held.packages.length === 0) continue;
      balances.push({
        salon: await db('salons').where('id', client.salon_id).first('id', 'name'),
        due,
        ...held,
      });
    }
    return balances;
  }),
];
