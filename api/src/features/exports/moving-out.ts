// The files of a salon's download that the importer reads as upcoming bookings and opening balances.
import {
  BALANCE_LABELS,
  type BalanceKind,
  clockAt,
  type Day,
  dayOf,
  formatClock,
  OPEN_STATUSES,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { printedCode } from '../../platform/code';
import { type Columns, csvOf } from '../../platform/csv';
import { inTurns, loadInTurns } from '../../platform/db/batches';
import { searchKeyOf } from '../../platform/db/key';
import { groupBy } from '../../platform/group-by';
import { displayPhone } from '../../platform/phone';
import { totalOf } from '../../platform/total-of';
import type { ClientPackageRow } from '../packages';
import type { GiftCardRow } from '../prepaid';
import { menuOf } from '../salon';
import { VisitRow } from '../visits';
import { SOURCE_NAMES, STATUS_NAMES } from './columns';

interface Whose {
  client_id: number | null;
  client: string | null;
  phone: string | null;
}

/** The id tells two clients of one name and no phone apart, from file to file. */
const WHOSE: Columns<Whose> = {
  Client: (row) => row.client,
  Phone: ({ phone }) => phone && displayPhone(phone),
  'Client ID': (row) => row.client_id,
};
const OF_CLIENT = ['clients.id as client_id', 'clients.name as client', 'clients.phone'];

/** Each service's name today, with its audience where another on the menu has the name. */
async function serviceNames(db: Knex, salon_id: number): Promise<Map<number | null, string>> {
  const all: { id: number; name: string }[] = await db('services').select('id', 'name').where({ salon_id });
  const names = new Map<number | null, string>(all.map(({ id, name }) => [id, name]));
  for (const alike of groupBy(await menuOf(db, salon_id), ({ name }) => searchKeyOf(name)).values()) {
    if (alike.length > 1) for (const { id, name, audience } of alike) names.set(id, `${name} (${audience})`);
  }
  return names;
}

interface Booked extends Whose {
  visit: VisitRow;
  item: VisitRow['items'][number];
  service: string;
  member: string;
  advance: number;
}

const BOOKING_COLUMNS: Columns<Booked> = {
  Booking: ({ visit }) => visit.id,
  Date: ({ item }) => dayOf(item.starts_at),
  'Time (IST)': ({ item }) => formatClock(clockAt(item.starts_at)),
  ...WHOSE,
  Service: (row) => row.service,
  Staff: (row) => row.member,
  Price: ({ item: { price, price_from } }) => (price_from ? `from ${price}` : price),
  'Duration (min)': ({ item }) => item.duration,
  Status: ({ visit }) => STATUS_NAMES[visit.status],
  Source: ({ visit }) => SOURCE_NAMES[visit.source],
  Note: ({ visit, item }) => (item === visit.items[0] ? visit.note : null),
  Advance: ({ visit, item, advance }) => (item === visit.items[0] && advance) || null,
};

/** One row for each service of each visit that has not begun. */
export async function bookingsCsv(db: Knex, salon_id: number, now: number): Promise<Buffer> {
  const services = await serviceNames(db, salon_id);
  const team: { id: number; name: string }[] = await db('staff').select('id', 'name').where({ salon_id });
  const order = ['starts_at', 'id'];
  const upcoming = db(VisitRow.tableName)
    .where({ salon_id })
    .whereIn('status', OPEN_STATUSES)
    .where('starts_at', '>=', now);

  async function load(ids: number[]): Promise<Booked[]> {
    const visits = await VisitRow.query(db).findByIds(ids).withGraphFetched('[items, client]').orderBy(order);
    const paid: { appointment_id: number; amount: number }[] = await db('payments')
      .select('appointment_id', 'amount')
      .whereIn('appointment_id', ids)
      .whereNull('sale_id');
    return visits.flatMap((visit) =>
      visit.items.map((item) => ({
        ...{ visit, item, client_id: visit.client_id, client: visit.client.name, phone: visit.client.phone },
        service: services.get(item.service_id) ?? item.name,
        member: team.find(({ id }) => id === item.staff_id)?.name ?? item.staff_name,
        advance: totalOf(paid.filter(({ appointment_id }) => appointment_id === visit.id)),
      })),
    );
  }
  return csvOf(loadInTurns(upcoming.orderBy(order), load), BOOKING_COLUMNS);
}

interface Balance extends Whose {
  kind: BalanceKind;
  id: number;
  balance: number | null;
  name?: string;
  service?: string;
  paid?: number | null;
  percent_off?: number | null;
  code?: string;
  expires_on?: Day | null;
  relatives?: string;
}

const BALANCE_COLUMNS: Columns<Balance> = {
  ...WHOSE,
  Kind: ({ kind }) => BALANCE_LABELS[kind],
  Balance: (row) => row.balance,
  Package: (row) => row.name ?? null,
  Service: (row) => row.service ?? null,
  // What was spent here stays here, so the package that moves is as large as what is left of it.
  'Out of': ({ paid = null, balance }) => (paid === null ? null : balance),
  'Price paid': (row) => row.paid ?? null,
  'Percent off': (row) => row.percent_off ?? null,
  Code: (row) => row.code ?? null,
  Expires: (row) => row.expires_on ?? null,
  'Shared with': (row) => row.relatives ?? null,
  Reference: ({ kind, id }) => `${BALANCE_LABELS[kind]} ${id}`,
};

async function* packagesAt(db: Knex, salon_id: number): AsyncGenerator<Balance[]> {
  const services = await serviceNames(db, salon_id);
  const left = db('client_packages').where({ salon_id }).where('remaining', '>', 0).orderBy('id');
  yield* loadInTurns(left, async (ids): Promise<Balance[]> => {
    const held: (ClientPackageRow & Whose)[] = await db('client_packages as held')
      .join('clients', 'clients.id', 'held.client_id')
      .select('held.*', ...OF_CLIENT)
      .whereIn('held.id', ids)
      .orderBy('held.id');
    const shares: (Whose & { client_package_id: number })[] = await db('package_shares as share')
      .join('clients', 'clients.id', 'share.client_id')
      .select('client_package_id', ...OF_CLIENT)
      .whereIn('client_package_id', ids)
      .orderBy('share.id');
    return held.map((each) => ({
      ...each,
      balance: each.kind === 'membership' ? null : each.remaining,
      service: services.get(each.service_id),
      paid: each.paid === null ? null : Math.max(0, each.worth),
      relatives: shares
        .filter(({ client_package_id }) => client_package_id === each.id)
        .map(({ client, phone }) => (phone ? `${client} (${displayPhone(phone)})` : client))
        .join('\n'),
    }));
  });
}

async function* balancesAt(db: Knex, salon_id: number): AsyncGenerator<Balance[]> {
  yield* packagesAt(db, salon_id);

  const owed = db('due_entries')
    .select('client_id')
    .sum({ balance: 'amount' })
    .where({ salon_id })
    .groupBy('client_id');
  const dues: Omit<Balance, 'kind'>[] = await db(owed.as('owed'))
    .join('clients', 'clients.id', 'owed.client_id')
    .select('clients.id', 'balance', ...OF_CLIENT)
    .where('balance', '>', 0)
    .orderBy('clients.id');
  yield* inTurns(dues.map((due): Balance => ({ ...due, kind: 'due' })));

  const cards: GiftCardRow[] = await db('gift_cards')
    .where({ salon_id })
    .where('balance', '>', 0)
    .orderBy('id');
  yield* inTurns(
    cards.map(
      ({ id, balance, recipient, code, old_code, expires_at }): Balance => ({
        ...{ kind: 'gift_card', id, balance, client: recipient, client_id: null, phone: null },
        code: old_code ?? printedCode(code),
        expires_on: dayOf(expires_at),
      }),
    ),
  );
}

/** Expired ones are there too, since an owner can still extend them. */
export function balancesCsv(db: Knex, salonId: number): Promise<Buffer> {
  return csvOf(balancesAt(db, salonId), BALANCE_COLUMNS);
}
