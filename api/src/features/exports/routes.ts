import {
  DAY_MS,
  dayOf,
  exportClientMessages,
  exportClientNotes,
  exportClients,
  exportProducts,
  exportServices,
  exportVisits,
  instantAt,
} from '@nikhaar/contract';
import { csvName, csvOf } from '../../platform/csv';
import { inTurns, loadInTurns } from '../../platform/db/batches';
import { handle, type Route } from '../../platform/http/handle';
import { invalid } from '../../platform/http/refusals';
import { presentProduct, productsOf } from '../products';
import { billedLinesOf } from '../sales';
import type { SalonRow } from '../salon';
import { ClientRow, clientsWithTotals, menuOf, presentClient, salonFor } from '../salon';
import { VisitRow } from '../visits';
import { clientMessagesCsv, clientNotesCsv } from './client-care';
import { CLIENT_COLUMNS, PRODUCT_COLUMNS, SERVICE_COLUMNS, VISIT_COLUMNS } from './columns';

const fileName = (salon: SalonRow, what: string, now: number): string =>
  csvName(salon.name, what, dayOf(now));

export const exportRoutes: Route[] = [
  handle(exportServices, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const menu = await menuOf(db, salon.id);
    return { name: fileName(salon, 'services', now), content: await csvOf(inTurns(menu), SERVICE_COLUMNS) };
  }),

  handle(exportProducts, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const shelf = await productsOf(db, salon.id).orderBy(['name_key', 'id']);
    const products = shelf.map((product) => presentProduct(product, now, true));
    return {
      name: fileName(salon, 'products', now),
      content: await csvOf(inTurns(products), PRODUCT_COLUMNS),
    };
  }),

  handle(exportClients, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const order = ['name_key', 'id'];
    const batches = loadInTurns(
      db(ClientRow.tableName).where('salon_id', salon.id).orderBy(order),
      async (ids) => (await clientsWithTotals(db).findByIds(ids).orderBy(order)).map(presentClient),
    );
    return { name: fileName(salon, 'clients', now), content: await csvOf(batches, CLIENT_COLUMNS) };
  }),

  handle(exportClientNotes, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    return { name: fileName(salon, 'client-notes', now), content: await clientNotesCsv(db, salon.id) };
  }),

  handle(exportClientMessages, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    return { name: fileName(salon, 'client-messages', now), content: await clientMessagesCsv(db, salon.id) };
  }),

  handle(exportVisits, async ({ db, user, params, query: { from, to }, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    if (from && to && to < from) throw invalid('to', 'The last day cannot be before the first');

    const visits = db(VisitRow.tableName).where('salon_id', salon.id);
    if (from) visits.where('starts_at', '>=', instantAt(from));
    if (to) visits.where('starts_at', '<', instantAt(to) + DAY_MS);
    const order = ['starts_at', 'id'];
    const batches = loadInTurns(visits.orderBy(order), async (ids) => {
      const batch = await VisitRow.query(db)
        .findByIds(ids)
        .withGraphFetched('[items, client]')
        .orderBy(order);
      const billed = await billedLinesOf(db, batch);
      return batch.map((visit) => Object.assign(visit, { lines: billed.get(visit.id) }));
    });
    return { name: fileName(salon, 'visits', now), content: await csvOf(batches, VISIT_COLUMNS) };
  }),
];
