// Visits that are only shown are read as plain rows: building models costs several times the rest of a list.
import type { Page, Visit } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { countOf, type Paging, pageFrom } from '../../platform/db/page';
import { groupBy } from '../../platform/group-by';
import type { Side } from './load';
import { presentVisit } from './present';
import { ITEM_COLUMNS, SALON_COLUMNS, type ShownVisit, VISIT_COLUMNS } from './shown';

const SETTLED = ['completed', 'no_show'];

type Part<Name extends 'items' | 'settlements'> = ShownVisit[Name][number] & { appointment_id: number };

async function itemsOf(db: Knex, ids: number[]): Promise<Map<number, Part<'items'>[]>> {
  const items: Part<'items'>[] = await db('appointment_items')
    .select('appointment_id', ...ITEM_COLUMNS)
    .whereIn('appointment_id', ids)
    .orderBy(['appointment_id', 'position']);
  return groupBy(items, (item) => item.appointment_id);
}

async function settlementsOf(db: Knex, ids: number[]): Promise<Map<number, Part<'settlements'>[]>> {
  if (ids.length === 0) return new Map();
  const events: Part<'settlements'>[] = await db('appointment_events')
    .select('appointment_id', 'kind', 'created_at')
    .whereIn('appointment_id', ids)
    .where('side', 'salon')
    .whereIn('kind', SETTLED)
    .orderBy('id', 'desc');
  return groupBy(events, (event) => event.appointment_id);
}

async function salonsOf(db: Knex, ids: number[]): Promise<Map<number, ShownVisit['salon']>> {
  const salons = await db('salons')
    .select(SALON_COLUMNS)
    .whereIn('id', [...new Set(ids)]);
  return new Map(salons.map((salon) => [salon.id, { ...salon, images: JSON.parse(salon.images) }]));
}

async function clientsOf(db: Knex, ids: number[]): Promise<Map<number, ShownVisit['client']>> {
  const clients = await db('clients')
    .select('id', 'phone')
    .whereIn('id', [...new Set(ids)]);
  return new Map(clients.map((client) => [client.id, client]));
}

/** Runs a query on `appointments`, and adds to each visit the parts that are shown with it. */
export async function readVisits(db: Knex, query: Knex.QueryBuilder): Promise<ShownVisit[]> {
  const visits: ShownVisit[] = await query.select(VISIT_COLUMNS);
  if (visits.length === 0) return [];

  const idsOf = (key: 'id' | 'salon_id' | 'client_id', some = visits): number[] =>
    some.map((visit) => visit[key]);
  const settled = visits.filter(({ status }) => SETTLED.includes(status));
  const items = await itemsOf(db, idsOf('id'));
  const settlements = await settlementsOf(db, idsOf('id', settled));
  const salons = await salonsOf(db, idsOf('salon_id'));
  const clients = await clientsOf(db, idsOf('client_id'));
  for (const visit of visits) {
    visit.items = items.get(visit.id) ?? [];
    visit.settlements = settlements.get(visit.id) ?? [];
    visit.salon = salons.get(visit.salon_id) as ShownVisit['salon'];
    visit.client = clients.get(visit.client_id) as ShownVisit['client'];
  }
  return visits;
}

export function pageOfVisits(
  db: Knex,
  query: Knex.QueryBuilder,
  paging: Paging,
  side: Side,
): Promise<Page<Visit>> {
  const read = async (skipped: number): Promise<Visit[]> => {
    const visits = await readVisits(db, query.clone().offset(skipped).limit(paging.per_page));
    return visits.map((visit) => presentVisit({ visit, side }));
  };
  return pageFrom(paging, read, () => countOf(query));
}
