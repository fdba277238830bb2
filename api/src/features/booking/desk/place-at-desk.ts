import { DAY_MINUTES, dayOf, instantAt, MINUTE_MS, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../../platform/http/refusals';
import { salonDay } from '../../../schedule/day-plan';
import { durationOf } from '../../../schedule/free-times';
import { holdsOf, standingAgainst } from '../../../schedule/holds';
import { backToBack, type Placement, placeAt, placerOf } from '../../../schedule/placing';
import { notOnTeam, type Quote, type Step, stepsFor, stepWith } from '../../../schedule/steps';
import type { MemberRow, SalonRow } from '../../salon';
import { refuseIfShut } from '../../salon';
import {
  type Assignment,
  assignmentsOf,
  endOfWork,
  type Ignored,
  loadDiary,
  spanOf,
  type VisitRow,
  worksOf,
} from '../../visits';
import { loadRota } from '../diary/rota';
import { coverWarnings, wishWarnings } from '../diary/warnings';
import { clashOf } from './clashes';

const ALL_HOURS = [{ start: 0, end: Number.POSITIVE_INFINITY }];

export interface DeskRequest {
  salon: SalonRow;
  quotes: readonly Quote[];
  date: number;
  /** One member for the whole visit, or `null` for whoever is free. Left out, a visit keeps its members. */
  staff_id?: number | null;
  /** A member for each service, and with them perhaps a start for each. */
  staff_ids?: readonly number[];
  starts?: readonly number[];
  moving?: VisitRow;
  /** What else counts as free, besides the visit that is moving. */
  ignored?: Ignored;
}

export interface DeskPlacement {
  assignments: Assignment[];
  clash: string | null;
  warnings: string[];
}

export function wholeMinute(instant: number): number {
  return instant - (instant % MINUTE_MS);
}

/** Free times look back one day for holds, so no visit may be longer. */
export function refuseOverlong(minutes: number, field: string): void {
  if (minutes > DAY_MINUTES) throw invalid(field, 'An appointment can be at most 24 hours long');
}

export function ignoredBy({ ignored, moving }: DeskRequest): Ignored {
  return { ...ignored, visitIds: [...(ignored?.visitIds ?? []), ...(moving ? [moving.id] : [])] };
}

/** A step for each service with its one member, or nothing when anyone will do. */
export function namedSteps(request: DeskRequest, members: readonly MemberRow[]): Step[] | undefined {
  const { quotes, staff_id, staff_ids, moving } = request;
  const named = staff_ids ?? (staff_id ? quotes.map(() => staff_id) : undefined);
  const ids = named ?? (staff_id === undefined ? moving?.items.map((item) => item.staff_id) : undefined);
  const field = staff_ids ? 'staff_ids' : 'staff_id';
  if (!ids) return undefined;
  if (ids.length !== quotes.length) throw invalid(field, 'Name one professional for each service');

  const steps = quotes.map((quote, at) =>
    stepWith(
      quote,
      members.filter(({ id }) => id === ids[at]),
    ),
  );
  if (steps.every(({ ways }) => ways.length > 0)) return steps;
  if (named) throw notOnTeam(field);
  return undefined;
}

/** Steps of one member each, back to back unless they have their own `starts`. */
export function placeNamed(steps: readonly Step[], start: number, starts?: readonly number[]): Placement[] {
  const ways = steps.flatMap((step) => step.ways);
  return placeAt(ways, steps, starts ?? backToBack(ways, start));
}

/** Its services overlap, or have waits between them. */
export function isRagged({ items }: VisitRow): boolean {
  return items.some((item, at) => at > 0 && item.starts_at !== endOfWork(items[at - 1] ?? item));
}

/** The services' own starts. A ragged visit keeps its shape while it keeps its members. */
function ownStarts({
  starts,
  quotes,
  staff_id,
  staff_ids,
  moving,
  date,
}: DeskRequest): readonly number[] | undefined {
  if (starts) {
    if (starts.length !== quotes.length) throw invalid('starts', 'Give one start for each service');
    return starts.map(wholeMinute);
  }
  const items = moving?.items ?? [];
  const keepsMembers =
    staff_id === undefined && items.every((item, at) => item.staff_id === (staff_ids?.[at] ?? item.staff_id));
  return moving && isRagged(moving) && keepsMembers
    ? items.map((item) => item.starts_at - moving.starts_at + wholeMinute(date))
    : undefined;
}

/** Prefers whoever is working and free, then working and busy, so that the desk hears of a clash and not of a day off. */
async function placeWithAnyone(db: Knex, request: DeskRequest, startsAt: number): Promise<Placement[]> {
  const { salon, quotes } = request;
  const day = dayOf(startsAt);
  const diary = await loadDiary(db, salon, { first: day, last: day, ignored: ignoredBy(request) });
  const { members, rooms } = salonDay(diary, day);
  const steps = stepsFor(quotes, diary.members, {}).map((step, at) =>
    step.ways.length > 0 ? step : stepWith(quotes[at] as Quote, diary.members),
  );

  for (const waived of [{}, { busy: [] }, { working: ALL_HOURS }, { busy: [], working: ALL_HOURS }]) {
    const candidates = members.map((member) => ({ ...member, ...waived }));
    const placeIn = (kept: typeof rooms): Placement[] | undefined =>
      placerOf({ members: candidates, rooms: kept }, steps)(minuteOfDay(startsAt));
    const placements = placeIn(rooms) ?? placeIn([]);
    if (placements) return placements;
  }
  throw conflict('no_member', 'Nobody on the team can take this. Please choose a professional.', 'staff_id');
}

function refuseTwoAtOnce(works: ReturnType<typeof worksOf>): void {
  const holds = works.map((work) => holdsOf([{ ...work, held_until: endOfWork(work), room_id: null }]));
  const busy = works.find(
    (_, at) => standingAgainst(holds[at] ?? [], holds.slice(0, at).flat(), []).length > 0,
  );
  if (busy) throw invalid('starts', `${busy.staff_name} cannot do two services at once`);
}

/** Assigns members to any start, and says what stands against it. To save it, the caller holds the salon's lock. */
export async function placeAtDesk(db: Knex, request: DeskRequest): Promise<DeskPlacement> {
  refuseIfShut(request.salon);
  const { salon, quotes, moving } = request;
  refuseOverlong(durationOf(quotes), 'service_ids');
  const starts = ownStarts(request);
  const startsAt = starts ? Math.min(...starts) : wholeMinute(request.date);
  const day = dayOf(startsAt);
  const rota = await loadRota(db, salon, day, dayOf(startsAt + DAY_MINUTES * MINUTE_MS));

  const named = namedSteps(request, rota.members);
  if (request.starts && !named) throw invalid('staff_ids', 'Name one professional for each service');
  const placements = named
    ? placeNamed(
        named,
        minuteOfDay(startsAt),
        starts?.map((start) => (start - instantAt(day)) / MINUTE_MS),
      )
    : await placeWithAnyone(db, request, startsAt);
  const assignments = assignmentsOf(placements, day, rota.members);
  refuseOverlong(
    (spanOf(assignments).ends_at - startsAt) / MINUTE_MS,
    request.starts ? 'starts' : 'service_ids',
  );

  const works = worksOf(quotes, assignments);
  if (request.starts) refuseTwoAtOnce(works);
  return {
    assignments,
    clash: await clashOf(db, salon.id, holdsOf(works), ignoredBy(request)),
    warnings: [...coverWarnings(rota, works), ...(moving ? wishWarnings(moving, works, rota.members) : [])],
  };
}
