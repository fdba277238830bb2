// `npm run record-release`: keeps what this checkout stores and answers, for the upgrade test of later ones.
import { mkdir, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { addressOf } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { backUp } from '../../platform/backup/back-up';
import { CALLS, callNameOf, TABLE } from '../call-table';
import { useRazorpay } from '../deposits';
import { readEveryRow } from '../snapshot';
import { MONDAY, THURSDAY, useTestApi, WEDNESDAY } from '../test-api';
import { definitionsOf } from './definitions';
import { kindOf } from './recordings';
import { liveAFewDays } from './story';

const api = useTestApi();
useRazorpay(api);

/** Each reading call as those who may make it, and then each record that holds money. */
async function questionsFor(market) {
  const ofTable = Object.entries(TABLE).flatMap(([row, [allowed, inputFor]]) => {
    const call = CALLS[callNameOf(row)];
    // The deposit settings tell of this server's own address and key.
    if (call.method !== 'GET' || call.redirects || call === CALLS.getDepositSettings) return [];
    const path = addressOf(call, inputFor?.(market));
    return allowed.slice(0, call.access === 'public' ? 1 : undefined).map((person) => [person, path]);
  });
  const each = async (table, ...patterns) =>
    (await api.db(table).pluck('id')).flatMap((id) => patterns.map((path) => path.replace(':id', id)));
  const ofOwner = [
    ...(await each('appointments', '/api/appointments/:id', '/api/appointments/:id/bill')),
    ...(await each('clients', '/api/clients/:id')),
    ...(await each('gift_cards', '/api/gift-cards/:id')),
    ...[MONDAY, WEDNESDAY, THURSDAY].flatMap((day) => [
      addressOf(CALLS.getDiary, { params: market.salon, query: { date: day } }),
      addressOf(CALLS.getReport, { query: { from: MONDAY, to: day } }),
      addressOf(CALLS.getTakings, { query: { from: MONDAY, to: day } }),
    ]),
  ];
  const ofFriend = [CALLS.getMyReferrals, CALLS.listMyVisits, CALLS.downloadMyData].map(({ path }) => path);
  return [...ofTable, ...ofOwner.map((path) => ['owner', path]), ...ofFriend.map((path) => ['friend', path])];
}

test('the release is recorded', async () => {
  const { market, keyed } = await liveAFewDays(api);
  const answers = [];
  for (const [person, path] of await questionsFor(market)) {
    const { status, body } = await market.people[person].get(path);
    expect(status, path).toBe(200);
    answers.push({ person, path, body });
  }

  const rows = await readEveryRow(api.db);
  for (const row of rows.knex_migrations) row.migration_time = null;
  const recording = {
    now: api.now,
    cookies: Object.fromEntries(Object.entries(market.people).map(([name, { cookie }]) => [name, cookie])),
    definitions: await definitionsOf(api.db, Object.keys(rows)),
    rows,
    answers,
    keyed,
  };
  const folder = `${import.meta.dirname}/format-${process.env.FORMAT}`;
  const name = `${folder}/${kindOf(api.db)}`;
  await mkdir(folder, { recursive: true });
  await writeFile(`${name}.json.gz`, gzipSync(JSON.stringify(recording)), { flag: 'wx' });
  await backUp(api.db, api.store, `${name}-backup.tar.gz`);
});
