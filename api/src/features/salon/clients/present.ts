import {
  type Day,
  dayOf,
  isoOf,
  OPEN_STATUSES,
  type SalonClient,
  STORED_VALUE_KINDS,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { displayPhone } from '../../../platform/phone';
import { ClientRow } from './client-rows';
import { visitsOfOthers } from './visits-of-others';

interface Totals {
  visit_count: number;
  no_show_count: number;
  visit_spend: number | null;
  counter_spend: number | null;
  due: number | null;
  last_visit_at: number | null;
  last_billed_on: Day | null;
  open_visit_at: number | null;
  online_aliases: number;
  account_email: string | null;
  /** A visit that is not by the account whose booking made the record. */
  others_visit: number | null;
}

/** The billed lines that count as a client's spend and belong to no visit, each with its sale. */
export function counterLines(db: Knex): Knex.QueryBuilder {
  return db('sales')
    .join('sale_lines as line', 'line.sale_id', 'sales.id')
    .whereNull('line.appointment_id')
    .whereNotIn('line.kind', STORED_VALUE_KINDS);
}

export function clientsWithTotals(db: Knex): QueryBuilder<ClientRow> {
  const visits = (...statuses: string[]): Knex.QueryBuilder =>
    db('appointments').where('client_id', db.ref('clients.id')).whereIn('status', statuses);
  const atCounter = (): Knex.QueryBuilder => counterLines(db).where('sales.client_id', db.ref('clients.id'));
  const aliases = (): Knex.QueryBuilder =>
    db('client_aliases').where('client_id', db.ref('clients.id')).whereNotNull('client_aliases.user_id');

  return ClientRow.query(db).select(
    'clients.*',
    visits('completed').count().as('visit_count'),
    visits('no_show').count().as('no_show_count'),
    visits('completed').max('starts_at').as('last_visit_at'),
    visits(...OPEN_STATUSES)
      .max('starts_at')
      .as('open_visit_at'),
    visits('completed').sum('billed').as('visit_spend'),
    atCounter().sum('line.total').as('counter_spend'),
    atCounter().whereNull('voided_at').max('work_day').as('last_billed_on'),
    db('due_entries').where('client_id', db.ref('clients.id')).sum('amount').as('due'),
    aliases().count().as('online_aliases'),
    aliases().select('email').whereNotNull('email').orderBy('id', 'desc').limit(1).as('account_email'),
    visitsOfOthers(db, db.ref('clients.id'), db.ref('clients.user_id')).limit(1).as('others_visit'),
  );
}

function lastSeenOn({ last_visit_at, last_billed_on, visited_before_on }: ClientRow & Totals): Day | null {
  const days = [last_visit_at === null ? null : dayOf(last_visit_at), last_billed_on, visited_before_on];
  return days.filter(Boolean).sort().at(-1) ?? null;
}

/** Takes a row of `clientsWithTotals`. */
export function presentClient(row: ClientRow): SalonClient {
  const client = row as ClientRow & Totals;
  const isAccountsAlone = client.user_id !== null && client.others_visit === null;
  return {
    ...client,
    email: client.email ?? (isAccountsAlone ? client.account_email : null),
    email_confirmed: client.deskEmail() !== null,
    phone_display: client.phone && displayPhone(client.phone),
    books_online: client.user_id !== null || client.online_aliases > 0,
    spend: (client.visit_spend ?? 0) + (client.counter_spend ?? 0),
    due: client.due ?? 0,
    last_visit_at: client.last_visit_at === null ? null : isoOf(client.last_visit_at),
    last_seen_on: lastSeenOn(client),
    open_visit_at: client.open_visit_at === null ? null : isoOf(client.open_visit_at),
    created_at: isoOf(client.created_at),
  };
}
