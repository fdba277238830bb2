import { isoOf, type SalonClient } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { ClientRow } from '../../db/models/client';
import { displayPhone } from '../../phone';

interface Totals {
  visit_count: number;
  no_show_count: number;
  spend: number | null;
  last_visit_at: number | null;
}

export function clientsWithTotals(db: Knex): QueryBuilder<ClientRow> {
  const visits = (status: string): Knex.QueryBuilder =>
    db('appointments').where({ client_id: db.ref('clients.id'), status });

  return ClientRow.query(db).select(
    'clients.*',
    visits('completed').count().as('visit_count'),
    visits('no_show').count().as('no_show_count'),
    visits('completed').max('starts_at').as('last_visit_at'),
    visits('completed')
      .join('appointment_items', 'appointment_id', 'appointments.id')
      .select(db.raw('sum(coalesce(charged_price, price))'))
      .as('spend'),
  );
}

/** Takes a row of `clientsWithTotals`. */
export function presentClient(row: ClientRow): SalonClient {
  const client = row as ClientRow & Totals;
  return {
    ...client,
    phone_display: client.phone && displayPhone(client.phone),
    books_online: client.user_id !== null,
    spend: client.spend ?? 0,
    last_visit_at: client.last_visit_at === null ? null : isoOf(client.last_visit_at),
    created_at: isoOf(client.created_at),
  };
}
