import { setImmediate } from 'node:timers/promises';
import {
  DAY_MS,
  dayOf,
  exportClients,
  exportServices,
  exportVisits,
  fold,
  instantAt,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { batchesOf } from '../../db/batches';
import type { SalonRow } from '../../db/models/salon';
import { VisitRow } from '../../db/models/visit';
import { handle, type Route } from '../../http/handle';
import { invalid } from '../../http/refusals';
import { clientsWithTotals, presentClient } from '../clients/present';
import { salonFor } from '../salons/access';
import { menuOf } from '../services/menu';
import { CLIENT_COLUMNS, SERVICE_COLUMNS, VISIT_COLUMNS } from './columns';
import { csvOf } from './csv';

const VISITS_READ_AT_ONCE = 500;

/** Years of visits loaded together would fill the memory, and keep every other request waiting. */
async function* visitsInBatches(db: Knex, ids: readonly number[]): AsyncGenerator<VisitRow[]> {
  for (const batch of batchesOf(ids, VISITS_READ_AT_ONCE)) {
    yield await VisitRow.query(db)
      .findByIds(batch)
      .withGraphFetched('[items, added_items, client]')
      .orderBy(['starts_at', 'id']);
    // The embedded driver is synchronous, so awaiting it lets nobody else in.
    await setImmediate();
  }
}

function fileName(salon: SalonRow, what: string, now: number): string {
  const words = fold(salon.name).match(/[a-z\d]+/g) ?? [];
  return `${[...words.slice(0, 5), what, dayOf(now)].join('-')}.csv`;
}

export const exportRoutes: Route[] = [
  handle(exportServices, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const menu = await menuOf(db, salon.id);
    return { name: fileName(salon, 'services', now), content: await csvOf([menu], SERVICE_COLUMNS) };
  }),

  handle(exportClients, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const clients = await clientsWithTotals(db).where('salon_id', salon.id).orderBy(['name_key', 'id']);
    return {
      name: fileName(salon, 'clients', now),
      content: await csvOf([clients.map(presentClient)], CLIENT_COLUMNS),
    };
  }),

  handle(exportVisits, async ({ db, user, params, query: { from, to }, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    if (from && to && to < from) throw invalid('to', 'The last day cannot be before the first');

    const visits = db(VisitRow.tableName).where('salon_id', salon.id);
    if (from) visits.where('starts_at', '>=', instantAt(from));
    if (to) visits.where('starts_at', '<', instantAt(to) + DAY_MS);
    const ids = await visits.orderBy(['starts_at', 'id']).pluck('id');
    const content = await csvOf(visitsInBatches(db, ids), VISIT_COLUMNS);
    return { name: fileName(salon, 'visits', now), content };
  }),
];
