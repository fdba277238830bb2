// Part of the fault benchmark: searches that find no time, and a flood of costly ones, among 1,000 salons.
import { addDays } from '@nikhaar/contract';
import { cpuMs } from './api/usage';
import { openData } from './data/open';
import { NOW, SMALL, TODAY } from './data/plan';
import { type Server, startSite } from './server';
import { atLeast, atMost, type Row, rounded } from './table';

const REPEATS = 60;
const FLOOD = { connections: 4, mostRequests: 4000 };

const FINDS_A_TIME = '/api/salons?from=17:00';
const FIND_NONE = [
  '/api/salons?from=23:00',
  '/api/salons?from=23:00&sort=soonest',
  '/api/salons?search=haircut+after+11pm',
];
const ALTERNATIVES = [
  '/api/salons/alternatives?from=23:00',
  `/api/salons/alternatives?from=23:00&date=${addDays(TODAY, 2)}`,
];

async function ask({ url }: Server, path: string): Promise<Response> {
  const response = await fetch(url + path);
  await response.arrayBuffer();
  return response;
}

/** The server's CPU time for one request, once it has what it keeps in memory. A wrong answer ends the run. */
async function costOf(server: Server, path: string, findsSome: boolean): Promise<number> {
  const answer = await (await fetch(server.url + path)).json();
  if (!Array.isArray(answer) || answer.length > 0 !== findsSome) throw new Error(`Wrong answer to ${path}`);
  const before = cpuMs(server.pid);
  for (let sent = 0; sent < REPEATS; sent++) await ask(server, path);
  return (cpuMs(server.pid) - before) / REPEATS;
}

/** The longest that another caller waits for an answer that takes no work. */
async function longestWaitDuring(server: Server, work: () => Promise<unknown>): Promise<number> {
  await ask(server, '/healthz');
  let isBusy = true;
  const working = work().finally(() => {
    isBusy = false;
  });
  let longest = 0;
  while (isBusy) {
    const start = performance.now();
    await ask(server, '/healthz');
    longest = Math.max(longest, performance.now() - start);
  }
  await working;
  return longest;
}

async function costRows(server: Server): Promise<Row[]> {
  await ask(server, '/api/salons?search=haircut');
  const wait = await longestWaitDuring(server, async () => {
    for (const path of [...FIND_NONE, ...ALTERNATIVES]) await ask(server, path);
  });
  await costOf(server, FINDS_A_TIME, true);
  const usual = await costOf(server, FINDS_A_TIME, true);

  const rows: Row[] = [
    { measure: `CPU for ${FINDS_A_TIME}, which finds times`, figure: `${rounded(usual)} ms` },
  ];
  for (const path of FIND_NONE)
    rows.push(atMost(`${path}, against that`, (await costOf(server, path, false)) / usual, 2, '×'));
  for (const path of ALTERNATIVES)
    rows.push(atMost(`${path}, against that`, (await costOf(server, path, true)) / usual, 2, '×'));
  return [
    ...rows,
    atMost("Another caller's longest wait, while these first read the diaries", wait, 100, 'ms'),
  ];
}

/** Each search is for another day, so none finds its diaries in memory. */
async function floodRows(server: Server): Promise<Row[]> {
  await ask(server, FINDS_A_TIME);
  let [sent, served, refused] = [0, 0, 0];
  async function flood(): Promise<void> {
    while (refused === 0 && sent < FLOOD.mostRequests) {
      const { status } = await ask(server, `/api/salons?sort=soonest&date=${addDays(TODAY, sent++ % 60)}`);
      if (status === 200) served++;
      else if (status === 429) refused++;
      else throw new Error(`A search answered ${status}`);
    }
  }
  const before = cpuMs(server.pid);
  await Promise.all(Array.from({ length: FLOOD.connections }, flood));
  const seconds = rounded((cpuMs(server.pid) - before) / 1000);
  return [
    {
      measure: 'Costly searches served to one address before a 429',
      figure: `${served}, in ${seconds} s of CPU`,
    },
    atLeast('Refused', refused, 1, 'searches'),
  ];
}

export async function measureSearches(mysqlUrl: string): Promise<Row[]> {
  const DATABASE_URL = await openData(mysqlUrl, SMALL);
  const rows: Row[] = [];
  for (const [RATE_LIMITS, measure] of [
    ['off', costRows],
    ['on', floodRows],
  ] as const) {
    const server = await startSite({ DATABASE_URL, RATE_LIMITS }, NOW);
    rows.push(...(await measure(server).finally(server.stop)));
  }
  return rows;
}
