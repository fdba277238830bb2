import { getDiary, getSalon, listMyGiftCards, moveVisit, updateSalon } from '@nikhaar/contract';
import { QueryClient, type QueryKey } from '@tanstack/react-query';
import { expect, test } from 'vitest';
import { apiQuery, apiQueryOrNull, refresh, UNREFRESHED } from './api-query';

const diary = apiQuery(getDiary, { params: { id: 1 }, query: { from: '2030-01-01', to: '2030-01-01' } });
const salon = apiQueryOrNull(getSalon, { params: { id: 1 } });
const cards = apiQuery(listMyGiftCards);

/** A cache with an answer for each query, and a way to ask which of them have been outdated. */
async function cacheOf(...queries: { queryKey: QueryKey }[]): Promise<[QueryClient, () => unknown[]]> {
  const queryClient = new QueryClient();
  for (const query of queries) await queryClient.fetchQuery({ ...query, queryFn: () => null });
  const outdated = (): unknown[] =>
    queries
      .filter(({ queryKey }) => queryClient.getQueryState(queryKey)?.isInvalidated)
      .map(({ queryKey }) => queryKey[0]);
  return [queryClient, outdated];
}

test('a write outdates the answers that read what it changes, and no others', async () => {
  const [queryClient, outdated] = await cacheOf(diary, salon, cards);
  await refresh(queryClient, moveVisit.changes);
  expect(outdated()).toEqual([getDiary.path]);
  await refresh(queryClient, updateSalon.changes);
  expect(outdated()).toEqual([getDiary.path, getSalon.path]);
});

test('a query can ask to be left alone', async () => {
  const [queryClient, outdated] = await cacheOf({ ...diary, ...UNREFRESHED });
  await refresh(queryClient, moveVisit.changes);
  expect(outdated()).toEqual([]);
});

test("a write outdates an older remote's queries, which do not say what they read", async () => {
  const [queryClient, outdated] = await cacheOf({ queryKey: ['/api/appointments/customer', {}] });
  await refresh(queryClient, moveVisit.changes);
  expect(outdated()).toEqual(['/api/appointments/customer']);
});

test("an older remote's write, which names a call's path, outdates a new query", async () => {
  const [queryClient, outdated] = await cacheOf(diary, salon, cards);
  await queryClient.invalidateQueries({ queryKey: ['/api/salons/:id'] });
  expect(outdated()).toEqual([getSalon.path]);
});
