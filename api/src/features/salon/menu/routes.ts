import {
  createService,
  deleteService,
  listOwnerServices,
  listServices,
  updateService,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PartialModelRow } from 'objection';
import { pageOf } from '../../../platform/db/page';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { conflict, notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { changeSalon, roleAt, salonIdsOf, visibleSalon } from '../access/access';
import { reindexSalon } from '../details/reindex';
import { teamOf } from '../team/members';
import {
  insertService,
  MOST_SERVICES,
  menuOf,
  offeredServices,
  presentService,
  presentToCustomers,
  refuseLongProcessing,
  serviceColumns,
} from './menu';
import type { ServiceRow } from './service-row';

async function findService(db: Knex, id: number): Promise<ServiceRow> {
  const service = await offeredServices(db).findById(id);
  if (!service) throw notFound('Service');
  return service;
}

async function patchService(
  scope: HandlerInput<typeof deleteService>,
  columns: PartialModelRow<ServiceRow>,
): Promise<ServiceRow> {
  const { id, salon_id } = await findService(scope.db, scope.params.id);
  return changeSalon(scope, salon_id, async (trx, salon) => {
    const service = await findService(trx, id);
    await service.$query(trx).patch(columns);
    refuseLongProcessing(service);
    await reindexSalon(trx, salon);
    return service;
  });
}

export const serviceRoutes: Route[] = [
  handle(listServices, async (scope) => {
    const salon = await visibleSalon(scope, scope.params.id);
    const menu = await menuOf(scope.db, salon.id);
    if (!scope.query.as && (await roleAt(scope.db, salon.id, await scope.viewer())))
      return menu.map(presentService);
    const team = menu.some(({ lowest_price }) => lowest_price !== null)
      ? await teamOf(scope.db, salon.id)
      : [];
    return menu.map((service) => presentToCustomers(service, team));
  }),

  handle(listOwnerServices, ({ db, user, query }) =>
    pageOf(
      offeredServices(db).whereIn('salon_id', salonIdsOf(db, user)).orderBy('id'),
      query,
      presentService,
    ),
  ),

  handle(createService, ({ body: { salon_id, ...fields }, now, ...scope }) =>
    changeSalon(scope, salon_id, async (trx, salon) => {
      async function add(): Promise<ServiceRow> {
        if (salon.service_count >= MOST_SERVICES) {
          throw conflict('too_many', `A salon can have at most ${MOST_SERVICES} services`);
        }
        const service = await insertService(trx, salon.id, fields, now);
        refuseLongProcessing(service);
        await reindexSalon(trx, salon);
        return service;
      }
      return presentService(
        await once(trx, scope.requestKey, add, (id) => offeredServices(trx).findById(id)),
      );
    }),
  ),

  handle(updateService, async (scope) =>
    presentService(await patchService(scope, serviceColumns(scope.body))),
  ),

  handle(deleteService, async (scope) => {
    await patchService(scope, { deleted_at: scope.now });
  }),
];
