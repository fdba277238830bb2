import {
  DAY_MS,
  dayOf,
  exportClientMessages,
  exportClientNotes,
  exportClients,
  exportEverything,
  exportProducts,
  exportServices,
  exportVisits,
  instantAt,
} from '@nikhaar/contract';
import { csvName } from '../../platform/csv';
import { handle, type Route } from '../../platform/http/handle';
import { invalid } from '../../platform/http/refusals';
import type { SalonRow } from '../salon';
import { salonFor } from '../salon';
import { VisitRow } from '../visits';
import { clientMessagesCsv, clientNotesCsv } from './client-care';
import { everythingZip } from './everything';
import { clientsCsv, productsCsv, servicesCsv, visitsCsv } from './lists';

const fileName = (salon: SalonRow, what: string, now: number): string =>
  csvName(salon.name, what, dayOf(now));

export const exportRoutes: Route[] = [
  handle(exportServices, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    return { name: fileName(salon, 'services', now), content: await servicesCsv(db, salon.id) };
  }),

  handle(exportProducts, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    return { name: fileName(salon, 'products', now), content: await productsCsv(db, salon.id, now) };
  }),

  handle(exportClients, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    return { name: fileName(salon, 'clients', now), content: await clientsCsv(db, salon.id) };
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
    return { name: fileName(salon, 'visits', now), content: await visitsCsv(db, visits) };
  }),

  handle(exportEverything, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const name = fileName(salon, 'everything', now).replace(/csv$/, 'zip');
    return { name, content: await everythingZip(db, salon.id, now) };
  }),
];
