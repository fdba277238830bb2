import {
  createSalonClient,
  getSalonClient,
  listClients,
  listClientVisits,
  updateSalonClient,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../db/key';
import { ClientRow } from '../../db/models/client';
import type { UserRow } from '../../db/models/user';
import { pageOf } from '../../db/page';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { conflict, notFound } from '../../http/refusals';
import { phoneField } from '../../phone';
import { roleAt, salonFor } from '../salons/access';
import { pageOfVisits } from '../visits/list';
import { clientsWithTotals, presentClient } from './present';
import { searchClients } from './search';

type Identity = Pick<ClientRow, 'salon_id' | 'name_key' | 'phone'>;

async function loadOwnClient(db: Knex, id: number, user: UserRow): Promise<ClientRow> {
  const client = await clientsWithTotals(db).findById(id);
  if (!client || !(await roleAt(db, client.salon_id, user))) throw notFound('Client');
  return client;
}

async function refuseTwin(trx: Knex, identity: Identity): Promise<void> {
  const twin = await ClientRow.query(trx).findOne(identity);
  if (!twin) return;
  const message = twin.phone
    ? `${twin.name} is already a client with this phone number`
    : `${twin.name} is already a client. Add a phone number to tell the two apart`;
  throw conflict('client_exists', message, 'name');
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

  handle(createSalonClient, ({ db, user, params, body, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const phone = phoneField(body.phone) ?? null;
      const identity = { salon_id: salon.id, name_key: keyOf(body.name), phone };
      await refuseTwin(trx, identity);
      const { id } = await ClientRow.query(trx).insert({ ...body, ...identity, created_at: now });
      return presentClient(await loadOwnClient(trx, id, user));
    }),
  ),

  handle(getSalonClient, async ({ db, user, params }) =>
    presentClient(await loadOwnClient(db, params.id, user)),
  ),

  handle(updateSalonClient, async ({ db, user, params: { id }, body }) => {
    const { salon_id } = await loadOwnClient(db, id, user);
    return transact(db, { salonId: salon_id }, async (trx) => {
      const client = await loadOwnClient(trx, id, user);
      const phone = body.phone === undefined ? client.phone : phoneField(body.phone);
      const identity = { salon_id, name_key: keyOf(body.name ?? client.name), phone };
      if (identity.name_key !== client.name_key || phone !== client.phone) await refuseTwin(trx, identity);
      await client.$query(trx).patch({ ...body, ...identity });
      return presentClient(await loadOwnClient(trx, id, user));
    });
  }),

  handle(listClientVisits, async ({ db, user, params, query }) => {
    const client = await loadOwnClient(db, params.id, user);
    const visits = db('appointments').where('client_id', client.id);
    return pageOfVisits(db, visits.orderBy('starts_at', 'desc').orderBy('id', 'desc'), query, 'salon');
  }),
];
