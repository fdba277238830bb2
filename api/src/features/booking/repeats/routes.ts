import {
  bookRepeats,
  cancelFollowing,
  formatDate,
  isoOf,
  moveFollowing,
  OPEN_STATUSES,
  type ParsedInput,
  previewRepeats,
  type RepeatRule,
  type Visit,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { handle, type Route } from '../../../platform/http/handle';
import { conflict } from '../../../platform/http/refusals';
import { onlyOnce } from '../../../platform/http/request-key';
import type { Actor } from '../../identity';
import {
  type Assignment,
  alreadyFinal,
  changeStatus,
  changeVisit,
  insertVisit,
  loadOwnVisit,
  presentVisit,
  reassign,
  staysPut,
  type VisitRow,
  visitsWithParts,
} from '../../visits';
import { refuseClash } from '../desk/clashes';
import { placeAtDesk } from '../desk/place-at-desk';
import { planRepeats } from './plan-repeats';

const MOST_NAMED = 3;

/** The open visits of its repeat that come after it, earliest first. */
async function laterThan(db: Knex, { series_id, starts_at }: VisitRow): Promise<VisitRow[]> {
  if (!series_id) return [];
  return visitsWithParts(db)
    .where({ series_id })
    .where('starts_at', '>', starts_at)
    .whereIn('status', [...OPEN_STATUSES])
    .orderBy('starts_at');
}

async function withFollowing(db: Knex, visit: VisitRow): Promise<VisitRow[]> {
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  return [visit, ...(await laterThan(db, visit))];
}

const presentAll = (visits: VisitRow[]): Visit[] =>
  visits.map((visit) => presentVisit({ visit, side: 'salon' }));

export async function repeatVisit(trx: Knex, visit: VisitRow, rule: RepeatRule, actor: Actor): Promise<void> {
  const repeats = await planRepeats(trx, visit, rule, actor.now);
  const free = repeats.filter(({ problem }) => !problem);
  if (free.length === 0)
    throw conflict('time_unavailable', `No date is free. The first: ${repeats[0]?.problem}`);

  const { salon, client, customer_id, for_name, client_name, wanted_staff_id, wanted_gender } = visit;
  const series_id = visit.series_id ?? visit.id;
  await visit.$query(trx).patch({ series_id });
  // An account that booked the first sees the rest, and is the one that is told of them.
  const same = { series_id, customer_id, for_name, client_name, wanted_staff_id, wanted_gender };
  for (const { quotes, assignments } of free.reverse())
    await insertVisit(
      trx,
      { salon, client, quotes, assignments, columns: { ...same, status: 'confirmed', source: 'phone' } },
      actor,
    );
}

async function shift(
  trx: Knex,
  first: VisitRow,
  move: ParsedInput<typeof moveFollowing>['body'],
  actor: Actor,
): Promise<void> {
  const visits = await withFollowing(trx, first);
  const by = (move.date ?? first.starts_at) - first.starts_at;
  const ignored = { visitIds: visits.map(({ id }) => id) };
  const placed = new Map<VisitRow, Assignment[]>();
  const objections: string[] = [];
  for (const visit of visits) {
    const date = visit.starts_at + by;
    const request = {
      salon: visit.salon,
      quotes: visit.items,
      date,
      staff_id: move.staff_id,
      moving: visit,
      ignored,
    };
    const { assignments, clash, warnings } = await placeAtDesk(trx, request);
    // The desk sees only the first one's day, so a later one's closed day must stop it too.
    const objection = clash ?? (visit !== first && warnings[0] && `${warnings[0]}.`);
    if (objection && !staysPut(visit, assignments))
      objections.push(`${formatDate(date, 'd MMM')}: ${objection}`);
    placed.set(visit, assignments);
  }
  const more = objections.length > MOST_NAMED ? [`And ${objections.length - MOST_NAMED} more.`] : [];
  refuseClash([...objections.slice(0, MOST_NAMED), ...more].join(' '), move.override);
  for (const [visit, assignments] of [...placed].reverse()) await reassign(trx, visit, assignments, actor);
}

export const repeatRoutes: Route[] = [
  handle(previewRepeats, async ({ db, user, params, body, now }) => {
    const { visit } = await loadOwnVisit(db, params.id, user);
    return (await planRepeats(db, visit, body, now)).map(({ date, problem }) => ({
      date: isoOf(date),
      problem,
    }));
  }),

  handle(bookRepeats, async ({ db, user, params, body, requestKey, now, emit }) => {
    const { visit: first } = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      onlyOnce(trx, requestKey, () => repeatVisit(trx, visit, body, { side, user, now, emit })),
    );
    return presentAll(await laterThan(db, first));
  }),

  handle(moveFollowing, async ({ db, user, params, body, now, emit }) => {
    const { visit: first } = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      shift(trx, visit, body, { side, user, now, emit }),
    );
    return presentAll([first, ...(await laterThan(db, first))]);
  }),

  handle(cancelFollowing, async ({ db, user, params, now, emit }) => {
    await changeVisit({ db, user }, params.id, async (trx, { visit, side }) => {
      const visits =
        visit.status === 'cancelled' ? await laterThan(trx, visit) : await withFollowing(trx, visit);
      for (const each of visits.reverse())
        await changeStatus(trx, each, 'cancelled', { side, user, now, emit });
    });
  }),
];
