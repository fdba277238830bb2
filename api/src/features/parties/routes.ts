import {
  bookParty,
  getParty,
  moveParty,
  type Party,
  type PartyPlan,
  planParty,
  planPartyMove,
  setPartyStatus,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { type HandlerInput, handle, type Route, type Scope } from '../../platform/http/handle';
import { once } from '../../platform/http/request-key';
import { meterFor } from '../../platform/throttle/effort';
import { WORK_IN_A_MILLISECOND } from '../../schedule/party/plan-party';
import { quoteDeposit } from '../deposits';
import type { Actor } from '../identity';
import { visibleSalon } from '../salon';
import { offersTo, worksOf } from '../visits';
import { insertParty, quoteGuests } from './book';
import { changeEveryStatus, loadOwnParty, moveQuestion, type OwnParty, replan, stillComing } from './change';
import { PartyRow } from './party-row';
import { type Plan, planAt, type Question } from './plan';
import { presentParty, presentPlan } from './present';

/** The work is charged afterwards, when it is known, also where it found nothing. */
async function meteredPlan(scope: Scope, question: Question): Promise<Plan> {
  const meter = await meterFor(scope);
  meter(5);
  const effort = { spent: 0 };
  return planAt(scope.db, { ...question, effort }).finally(() => meter(effort.spent / WORK_IN_A_MILLISECOND));
}

const present = ({ party, visits, side }: OwnParty): Party => presentParty(party, visits, side);

async function changeParty(
  { db, user, params, now, emit }: HandlerInput<typeof getParty>,
  change: (trx: Knex, own: OwnParty, actor: Actor) => Promise<void>,
): Promise<Party> {
  const [{ salon_id, customer_id }] = (await loadOwnParty(db, params.id, user)).visits;
  return transact(db, { salonId: salon_id, userId: customer_id }, async (trx) => {
    const own = await loadOwnParty(trx, params.id, user);
    await change(trx, own, { side: own.side, user, now, emit });
    return present(await loadOwnParty(trx, params.id, user));
  });
}

export const partyRoutes: Route[] = [
  handle(planParty, async (scope) => {
    const { db, params, body, config, now } = scope;
    const [salon, user] = [await visibleSalon(scope, params.id), await scope.viewer()];
    const guests = await quoteGuests(db, salon.id, body.guests);
    const ignored = { offerIds: user ? await offersTo(db, salon.id, { customer_id: user.id }) : [] };
    const plan = await meteredPlan(scope, {
      salon,
      quotes: guests.map(({ quotes }) => quotes),
      readyBy: body.ready_by,
      now,
      ignored,
    });
    const quotes = guests.flatMap((guest, at) => worksOf(guest.quotes, plan.assignments[at] ?? []));
    return {
      ...presentPlan(guests, plan, body.ready_by),
      deposit: await quoteDeposit(db, { salon, quotes, user, config, now }),
    };
  }),

  handle(bookParty, async ({ db, user, params, body: booking, config, requestKey, now, emit }) => {
    const { id } = await transact(db, { salonId: params.id, userId: user.id }, (trx) =>
      once(
        trx,
        requestKey,
        () =>
          insertParty(trx, { salonId: params.id, booking, config }, { side: 'customer', user, now, emit }),
        (made) => PartyRow.query(trx).findById(made),
      ),
    );
    return present(await loadOwnParty(db, id, user));
  }),

  handle(getParty, async ({ db, user, params }) => present(await loadOwnParty(db, params.id, user))),

  handle(planPartyMove, async (scope): Promise<PartyPlan> => {
    const { db, user, params, body, now } = scope;
    const own = await loadOwnParty(db, params.id, user);
    const plan = await meteredPlan(scope, moveQuestion(own, body.ready_by, now));
    const guests = stillComing(own).map(({ client_name, items }) => ({ name: client_name, quotes: items }));
    return presentPlan(guests, plan, body.ready_by);
  }),

  handle(moveParty, (scope) => changeParty(scope, (trx, own, actor) => replan(trx, own, scope.body, actor))),

  handle(setPartyStatus, (scope) =>
    changeParty(scope, (trx, own, actor) => changeEveryStatus(trx, own, scope.body.status, actor)),
  ),
];
