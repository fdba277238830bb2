import {
  type ApiError,
  addDays,
  type Day,
  dayOf,
  daysFrom,
  instantAt,
  isoOf,
  MINUTE_MS,
  type ShownPlan,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid, phrase } from '../../platform/http/refusals';
import { onlineDay, salonDay } from '../../schedule/day-plan';
import type { DayPlan } from '../../schedule/free-times';
import type { Effort } from '../../schedule/party/board';
import { nextDeadline, PLAN_WORK, planParty, recheck } from '../../schedule/party/plan-party';
import { type Guests, sharingSteps } from '../../schedule/party/problem';
import { notOnTeam, onlineSteps, type Quote, stepsFor } from '../../schedule/steps';
import type { SalonRow } from '../salon';
import { type Assignment, assignmentsOf, type Diary, type Ignored, loadDiary } from '../visits';

/** How many days past the deadline another one is looked for. */
const DAYS_SOUGHT = 7;

export interface Question {
  salon: SalonRow;
  /** By guest. */
  quotes: readonly (readonly Quote[])[];
  readyBy: number;
  now: number;
  /** The desk is not held to the booking window, the notice or members' prices. */
  byDesk?: boolean;
  ignored?: Ignored;
  shown?: ShownPlan;
  effort?: Effort;
}

export interface Plan {
  assignments: Assignment[][];
  stoppedEarly: boolean;
}

/** A deadline of midnight belongs to the day that ends then. */
export const dayOfDeadline = (readyBy: number): Day => dayOf(readyBy - 1);

const minutesInto = (day: Day, instant: number): number => (instant - instantAt(day)) / MINUTE_MS;

function dayPlanOf({ byDesk, now }: Question, diary: Diary, day: Day): DayPlan {
  return byDesk
    ? { ...salonDay(diary, day), earliestStart: Math.max(0, minutesInto(day, now)) }
    : onlineDay(diary, day, now);
}

async function noPlan(
  db: Knex,
  question: Question,
  guests: Guests,
  stoppedEarly: boolean,
): Promise<ApiError> {
  const { salon, readyBy, now, ignored, effort = { spent: 0 } } = question;
  const after = Math.max(readyBy, now);
  const [first, last] = [dayOfDeadline(after), addDays(dayOf(after), DAYS_SOUGHT)];
  const diary = await loadDiary(db, salon, { first, last, ignored });
  const limit = effort.spent + PLAN_WORK;
  let nearest: number | undefined;
  for (const day of daysFrom(first, last)) {
    if (nearest || effort.spent > limit) break;
    const { deadline } = nextDeadline(
      dayPlanOf(question, diary, day),
      guests,
      minutesInto(day, after),
      effort,
    );
    nearest = deadline && instantAt(day, deadline);
  }
  const more = { nearest_ready_by: nearest ? isoOf(nearest) : null, stopped_early: stoppedEarly };
  return stoppedEarly
    ? conflict(
        'no_plan',
        'We found no way to have everybody ready by then, though we could not try every one',
        'ready_by',
        more,
      )
    : conflict('no_plan', 'Not everybody can be ready by then', 'ready_by', more);
}

/** Makes a plan, or checks the one that was shown. It throws where there is none. */
export async function planAt(db: Knex, question: Question): Promise<Plan> {
  const { salon, quotes, readyBy, byDesk, ignored, shown, effort = { spent: 0 } } = question;
  const day = dayOfDeadline(readyBy);
  const diary = await loadDiary(db, salon, { first: day, last: day, ignored });
  const guests = sharingSteps(quotes.map((own) => (byDesk ? stepsFor : onlineSteps)(own, diary.members, {})));
  for (const [guest, steps] of guests.entries()) {
    const service = quotes[guest]?.[steps.findIndex(({ ways }) => ways.length === 0)]?.name;
    if (service)
      throw invalid('guests', phrase('Nobody at this salon does {service} at present', { service }));
  }

  if (shown?.flat().some(({ staff_id }) => !diary.members.some(({ id }) => id === staff_id)))
    throw notOnTeam('plan');
  const [dayPlan, deadline] = [dayPlanOf(question, diary, day), Math.floor(minutesInto(day, readyBy))];
  const seats = shown?.map((own) =>
    own.map(({ staff_id, starts_at }) => ({ memberId: staff_id, start: minutesInto(day, starts_at) })),
  );
  const { plan, stoppedEarly } = seats
    ? { plan: recheck(dayPlan, guests, deadline, seats), stoppedEarly: false }
    : planParty(dayPlan, guests, deadline, effort);
  if (plan)
    return {
      assignments: plan.map((placements) => assignmentsOf(placements, day, diary.members)),
      stoppedEarly,
    };
  if (shown)
    throw conflict(
      'plan_changed',
      'One of those times has just been taken. Please look at the new plan.',
      'plan',
    );
  throw await noPlan(db, question, guests, stoppedEarly);
}
