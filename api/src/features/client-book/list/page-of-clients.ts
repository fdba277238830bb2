import { isoOf, type ListedClient, type listClients, type Page, type ParsedInput } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { pageFrom, pageOf } from '../../../platform/db/page';
import { type ClientRow, clientsWithTotals, presentClient } from '../../salon';
import { cameBack } from './came-back';
import { chooseClients } from './choose-clients';
import { type Book, endingPackages } from './measures';
import { searchClients } from './search';

type Query = ParsedInput<typeof listClients>['query'];
type ByClient<Field extends keyof ListedClient> = Map<number, ListedClient[Field]>;

async function pageOfIds(book: Book, query: Query): Promise<Page<number>> {
  const found = searchClients(chooseClients(book, query, query.sort), query.search).orderBy([
    'name_key',
    'clients.id',
  ]);
  if (!found.has('joinRaw') && !query.search) return pageOf(found, query, ({ id }) => id);

  // Counting in the same statement saves searching, or adding up the measures, a second time.
  let total: number | undefined;
  async function read(skipped: number): Promise<number[]> {
    const rows = await found
      .clone()
      .select(book.db.raw('count(*) over () as total'))
      .offset(skipped)
      .limit(query.per_page)
      .castTo<(ClientRow & { total: number })[]>();
    total = rows[0]?.total;
    return rows.map(({ id }) => id);
  }
  return pageFrom(query, read, async () => total ?? found.resultSize());
}

async function lastMessagesOf(db: Knex, ids: number[]): Promise<ByClient<'last_message'>> {
  const latest = db('client_messages').max({ id: 'id' }).whereIn('client_id', ids).groupBy('client_id');
  const messages = await db('client_messages as message')
    .join(latest.as('latest'), 'latest.id', 'message.id')
    .select('client_id', 'reason', 'created_at')
    .select({ came_back: cameBack(db, 'message.client_id', 'message.created_at') });
  return new Map(
    messages.map(({ client_id, reason, created_at, came_back }) => [
      client_id,
      { reason, opened_at: isoOf(created_at), came_back },
    ]),
  );
}

async function nextExpiriesOf(book: Book, ids: number[]): Promise<ByClient<'next_expiry'>> {
  // The first to end comes last, and so stays in the map.
  const rows: (ListedClient['next_expiry'] & { client_id: number })[] = await endingPackages(book)
    .whereIn('client_id', ids)
    .select('client_id', 'kind', 'name', 'expires_on', { left: 'remaining' })
    .orderBy('expires_on', 'desc')
    .orderBy('id', 'desc');
  return new Map(rows.map(({ client_id, ...held }) => [client_id, held]));
}

/** Whole records are put together only for the page's clients. */
export async function pageOfClients(book: Book, query: Query): Promise<Page<ListedClient>> {
  const { items: ids, total } = await pageOfIds(book, query);
  const clients = await clientsWithTotals(book.db).findByIds(ids);
  const messages = await lastMessagesOf(book.db, ids);
  const expiries = await nextExpiriesOf(book, ids);
  const items = clients
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((client) => ({
      ...presentClient(client),
      next_expiry: expiries.get(client.id) ?? null,
      last_message: messages.get(client.id) ?? null,
    }));
  return { items, total };
}
