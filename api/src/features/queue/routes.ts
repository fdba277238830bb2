import {
  confirmQueue,
  dayOf,
  getQueue,
  isoOf,
  joinQueue,
  leaveQueue,
  MINUTE_MS,
  type ParsedInput,
  type Queue,
  type QueueEntry,
  startFromQueue,
  WAIT_LASTS_MINUTES,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { conflict } from '../../platform/http/refusals';
import { once } from '../../platform/http/request-key';
import { stepsFor } from '../../schedule/steps';
import { insertDeskVisit } from '../booking';
import {
  ClientRow,
  changeRecord,
  clientAtDesk,
  findSalon,
  isWaitKeptUp,
  quoteServices,
  refuseIfShut,
  type SalonRow,
  salonFor,
  teamOf,
} from '../salon';
import { loadVisit, presentVisit } from '../visits';
import { type Estimate, estimateQueue, liveDiary, nextTurn, stepsOfEntry } from './estimate';
import { keepWaitUp } from './public-wait';
import { QueueRow } from './queue-row';

const MOST_WAITING = 50;

const byId =
  (id: number) =>
  (db: Knex): PromiseLike<QueueRow | undefined> =>
    QueueRow.query(db).findById(id);

const minutesUntil = (instant: number | undefined, now: number): number | null =>
  instant === undefined ? null : Math.max(0, Math.ceil((instant - now) / MINUTE_MS));

async function presentEntries(db: Knex, estimates: Estimate[], now: number): Promise<QueueEntry[]> {
  const clients = await ClientRow.query(db).findByIds(estimates.map(({ entry }) => entry.client_id));
  return estimates.map(({ entry: { id, number, client_id, created_at }, quotes, assignments }) => {
    const first = assignments?.[0];
    return {
      ...{ id, token: number, client_id, joined_at: isoOf(created_at) },
      client_name: (clients.find((client) => client.id === client_id) as ClientRow).name,
      services: quotes.map(({ name }) => name),
      starts_at: first ? isoOf(first.starts_at) : null,
      wait_minutes: minutesUntil(first?.starts_at, now),
      staff_name: first?.staff_name ?? null,
    };
  });
}

async function queueOf(db: Knex, salon: SalonRow, now: number): Promise<Queue> {
  const { estimates, next } = await estimateQueue(db, salon, now);
  const statuses = await db(QueueRow.tableName)
    .where({ salon_id: salon.id, day: dayOf(now) })
    .pluck('status');
  const count = (wanted: QueueRow['status']): number => statuses.filter((status) => status === wanted).length;
  return {
    waiting: await presentEntries(db, estimates, now),
    started: count('started'),
    walked_out: count('left'),
    next_wait_minutes: minutesUntil(next, now),
    shows_wait: salon.shows_wait,
    shown_until: isWaitKeptUp(salon, now)
      ? isoOf((salon.wait_checked_at as number) + WAIT_LASTS_MINUTES * MINUTE_MS)
      : null,
  };
}

async function join(
  trx: Knex,
  salon: SalonRow,
  body: ParsedInput<typeof joinQueue>['body'],
  now: number,
): Promise<QueueRow> {
  refuseIfShut(salon);
  const { service_ids, staff_id = null } = body;
  const quotes = await quoteServices(trx, salon.id, service_ids, 'service_ids');
  stepsFor(quotes, await teamOf(trx, salon.id), { staffId: staff_id });
  const today = { salon_id: salon.id, day: dayOf(now) };
  const earlier = await QueueRow.query(trx).where(today).orderBy('number');
  if (earlier.filter(({ status }) => status === 'waiting').length >= MOST_WAITING)
    throw conflict('too_many', `At most ${MOST_WAITING} people can wait in the queue`);

  const client = await clientAtDesk(trx, salon.id, body, now);
  const number = (earlier.at(-1)?.number ?? 0) + 1;
  const entry = await QueueRow.query(trx).insert({
    ...today,
    number,
    client_id: client.id,
    service_ids,
    staff_id,
    status: 'waiting',
    created_at: now,
  });
  await keepWaitUp(trx, salon, now);
  return entry;
}

/** With whoever is free first, even if that means going ahead of an earlier token: the desk decides the order. */
async function start(
  trx: Knex,
  entry: QueueRow,
  { user, body, now, emit }: HandlerInput<typeof startFromQueue>,
): Promise<number> {
  if (entry.appointment_id) return entry.appointment_id;
  if (entry.status === 'left') throw conflict('wrong_status', 'They have left the queue. Add them again.');
  const salon = await findSalon(trx, entry.salon_id);
  const { client_id, service_ids } = entry;
  const { diary, overIds } = await liveDiary(trx, salon, now);
  const quotes = await quoteServices(trx, salon.id, service_ids, 'service_ids');
  const turn = body.staff_id ? undefined : nextTurn(diary, stepsOfEntry(diary, entry, quotes), now);
  const staff = {
    staff_id: body.staff_id ?? entry.staff_id,
    staff_ids: turn?.map(({ staff_id }) => staff_id),
  };

  const booking = {
    client_id,
    service_ids,
    ...staff,
    date: now,
    source: 'walk_in',
    override: body.override,
  } as const;
  const visit = await insertDeskVisit(trx, { salon, user, booking, overIds, now, emit });
  await visit.$query(trx).patch({ arrived_at: entry.created_at, started_at: now });
  await entry.$query(trx).patch({ status: 'started', appointment_id: visit.id, ended_at: now });
  await keepWaitUp(trx, salon, now);
  return visit.id;
}

export const queueRoutes: Route[] = [
  handle(getQueue, async ({ db, user, params, now }) =>
    queueOf(db, await salonFor(db, params.id, user, 'desk'), now),
  ),

  handle(joinQueue, ({ db, user, params, body, requestKey, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const { id } = await once(
        trx,
        requestKey,
        () => join(trx, salon, body, now),
        (made) => byId(made)(trx),
      );
      const entry = (await queueOf(trx, salon, now)).waiting.find((each) => each.id === id);
      if (!entry)
        throw conflict('idempotency_key_reused', 'This was already saved, and they are no longer waiting.');
      return entry;
    }),
  ),

  handle(confirmQueue, ({ db, user, params, now }) =>
    transact(db, { salonId: params.id }, async (trx) =>
      keepWaitUp(trx, await salonFor(trx, params.id, user, 'desk'), now),
    ),
  ),

  handle(startFromQueue, async (scope) => {
    const id = await changeRecord(scope, 'Queue entry', byId(scope.params.id), (trx, entry) =>
      start(trx, entry, scope),
    );
    return presentVisit({ visit: await loadVisit(scope.db, id), side: 'salon' });
  }),

  handle(leaveQueue, ({ db, user, params, now }) =>
    changeRecord({ db, user }, 'Queue entry', byId(params.id), async (trx, entry) => {
      if (entry.status === 'started')
        throw conflict('wrong_status', 'They have been started. Cancel their appointment instead.');
      if (entry.status === 'waiting') await entry.$query(trx).patch({ status: 'left', ended_at: now });
      await keepWaitUp(trx, await findSalon(trx, entry.salon_id), now);
    }),
  ),
];
