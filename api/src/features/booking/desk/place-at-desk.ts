import { DAY_MINUTES, dayOf, MINUTE_MS, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../../platform/http/refusals';
import { salonDay } from '../../../schedule/day-plan';
import { durationOf, type Placement, place, placeRun, type Step } from '../../../schedule/free-times';
import { notOnTeam, type Quote, stepsFor } from '../../../schedule/steps';
import type { MemberRow, SalonRow } from '../../salon';
import { refuseIfShut } from '../../salon';
import type { VisitRow } from '../../visits';
import { type Assignment, assignmentsOf, loadDiary } from '../../visits';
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
  /** A member for each service. */
  staff_ids?: readonly number[];
  moving?: VisitRow;
}

export interface DeskPlacement {
  startsAt: number;
  assignments: Assignment[];
  clash: string | null;
  warnings: string[];
}

export function wholeMinute(instant: number): number {
  return instant - (instant % MINUTE_MS);
}

/** Free times look back one day for visits that hold time, so none may be longer. */
export function refuseOverlong(minutes: number, field: string): void {
  if (minutes > DAY_MINUTES) throw invalid(field, 'An appointment can be at most 24 hours long');
}

/** A member for each service, or nothing when anyone will do. */
export function namedMembers(
  request: DeskRequest,
  members: readonly MemberRow[],
): readonly number[] | undefined {
  const { quotes, staff_id, staff_ids, moving } = request;
  const areOnTeam = (ids: readonly number[]): boolean =>
    ids.every((id) => members.some((member) => member.id === id));

  const named = staff_ids ?? (staff_id ? quotes.map(() => staff_id) : undefined);
  if (!named) {
    const present = staff_id === undefined ? moving?.items.map((item) => item.staff_id) : undefined;
    return present && areOnTeam(present) ? present : undefined;
  }
  const field = staff_ids ? 'staff_ids' : 'staff_id';
  if (named.length !== quotes.length) throw invalid(field, 'Name one professional for each service');
  if (!areOnTeam(named)) throw notOnTeam(field);
  return named;
}

export function placeWith(memberIds: readonly number[], steps: readonly Step[], start: number): Placement[] {
  const [memberId] = memberIds;
  if (memberId === undefined) return [];
  const next = memberIds.findIndex((id) => id !== memberId);
  const run = steps.slice(0, next < 0 ? steps.length : next);
  return [
    ...placeRun(memberId, run, start),
    ...placeWith(memberIds.slice(run.length), steps.slice(run.length), start + durationOf(run)),
  ];
}

/** Prefers whoever is working and free, then working and busy, so that the desk hears of a clash and not of a day off. */
async function placeWithAnyone(db: Knex, request: DeskRequest, startsAt: number): Promise<Placement[]> {
  const { salon, quotes, moving } = request;
  const day = dayOf(startsAt);
  const diary = await loadDiary(db, salon, { first: day, last: day, ignoredVisitId: moving?.id });
  const { members } = salonDay(diary, day);
  const everyone = members.map(({ id }) => id);
  const steps = stepsFor(quotes, diary.members, {}).map((step) =>
    step.memberIds.length > 0 ? step : { ...step, memberIds: everyone },
  );

  for (const waived of [{}, { busy: [] }, { working: ALL_HOURS }, { busy: [], working: ALL_HOURS }]) {
    const candidates = members.map((member) => ({ ...member, ...waived }));
    const placements = place(candidates, steps, minuteOfDay(startsAt), []);
    if (placements) return placements;
  }
  throw conflict('no_member', 'Nobody on the team can take this. Please choose a professional.', 'staff_id');
}

/** Assigns members to any start, and says what stands against it. To save it, the caller holds the salon's lock. */
export async function placeAtDesk(db: Knex, request: DeskRequest): Promise<DeskPlacement> {
  refuseIfShut(request.salon);
  const { salon, quotes, moving } = request;
  refuseOverlong(durationOf(quotes), 'service_ids');
  const startsAt = wholeMinute(request.date);
  const day = dayOf(startsAt);
  const rota = await loadRota(db, salon, day, dayOf(startsAt + durationOf(quotes) * MINUTE_MS));

  const named = namedMembers(request, rota.members);
  const placements = named
    ? placeWith(named, stepsFor(quotes, rota.members, {}), minuteOfDay(startsAt))
    : await placeWithAnyone(db, request, startsAt);
  const assignments = assignmentsOf(placements, day, rota.members);

  const works = quotes.map((quote, index) => ({ ...quote, ...(assignments[index] as Assignment) }));
  return {
    startsAt,
    assignments,
    clash: await clashOf(db, works, moving?.id),
    warnings: [...coverWarnings(rota, works), ...(moving ? wishWarnings(moving, works, rota.members) : [])],
  };
}
