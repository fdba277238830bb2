import { setImmediate } from 'node:timers/promises';
import {
  dayOf,
  findPartySalons,
  instantAt,
  isoOf,
  MINUTE_MS,
  type ParsedInput,
  type PartyService,
  type Salon,
} from '@nikhaar/contract';
import { inTurns } from '../../../platform/db/batches';
import { handle, type Route } from '../../../platform/http/handle';
import { meterFor } from '../../../platform/throttle/effort';
import { PLAN_WORK, planParty, WORK_IN_A_MILLISECOND } from '../../../schedule/party/plan-party';
import { sharingSteps } from '../../../schedule/party/problem';
import { type Placement, priceOf } from '../../../schedule/placing';
import { stepsFor } from '../../../schedule/steps';
import { presentSalons } from '../../salon';
import { keptDay, keptDiariesFor } from '../../visits';
import { type Listing, type Offer, quoteOfOffer } from '../catalogue/listings';
import { rowsOf } from '../catalogue/salon-rows';
import { cityKeyOf } from '../filters';
import type { SearchScope } from '../match';
import { meteredCatalogue } from '../search';
import { offerFor } from './party-offers';

const PAGE = 10;
const DIARIES_AT_ONCE = 25;
/** One salon's plan holds up other requests for a few milliseconds at most, and a page ends after this much in all. */
const WORK = { ofSalon: PLAN_WORK / 10, ofPage: PLAN_WORK * 6 };

type Search = ParsedInput<typeof findPartySalons>['body'];

interface Candidate {
  listing: Listing;
  /** By guest. */
  offers: Offer[][];
}

async function candidatesFor(
  scope: SearchScope,
  { city, guests }: Search,
): Promise<{ candidates: Candidate[]; lacking: PartyService[] }> {
  const wanted = [...new Set(guests.flatMap(({ services }) => services))];
  const candidates: Candidate[] = [];
  let lacking = wanted;
  const shelf = (await meteredCatalogue(scope, city)).shelf(cityKeyOf(city));
  for await (const listings of inTurns([...shelf.inOrder('rating', 'desc')], 250)) {
    scope.meter(listings.length / 50);
    for (const listing of listings) {
      lacking = lacking.filter((service) => !offerFor(listing, service));
      const found = new Map<PartyService, Offer | undefined>();
      if (!wanted.every((service) => found.set(service, offerFor(listing, service)).get(service))) continue;
      candidates.push({
        listing,
        offers: guests.map(({ services }) => services.map((each) => found.get(each) as Offer)),
      });
    }
  }
  return { candidates, lacking };
}

/** Plans at one candidate after another. `looked` is how many, which is all of them unless the page filled or its work ran out. */
async function planAtEach(
  { db, now, meter }: SearchScope,
  candidates: Candidate[],
  readyBy: number,
): Promise<{ ready: (Candidate & { plan: Placement[] })[]; looked: number }> {
  const day = dayOf(readyBy - 1);
  const deadline = Math.floor((readyBy - instantAt(day)) / MINUTE_MS);
  const ready: (Candidate & { plan: Placement[] })[] = [];
  const effort = { spent: 0 };
  let looked = 0;
  for await (const batch of inTurns(candidates, DIARIES_AT_ONCE)) {
    const stamps = await db('salons')
      .select('id', 'revision')
      .whereIn(
        'id',
        batch.map(({ listing }) => listing.id),
      );
    const diaries = await keptDiariesFor(db, stamps, [day], now, meter);
    for (const candidate of batch) {
      if (ready.length === PAGE || effort.spent > WORK.ofPage) return { ready, looked };
      looked++;
      const known = diaries.find(({ id }) => id === candidate.listing.id);
      if (!known) continue;
      const guests = sharingSteps(
        candidate.offers.map((own) => stepsFor(own.map(quoteOfOffer), known.team, {})),
      );
      const before = effort.spent;
      const { plan } = planParty(keptDay(known, day, now), guests, deadline, effort, WORK.ofSalon);
      if (plan) ready.push({ ...candidate, plan: plan.flat() });
      meter((effort.spent - before) / WORK_IN_A_MILLISECOND);
      await setImmediate();
    }
  }
  return { ready, looked };
}

export const readyByRoutes: Route[] = [
  handle(findPartySalons, async ({ body, ...scope }) => {
    const { db, now } = scope;
    const searching = { db, now, meter: await meterFor(scope) };
    const { candidates, lacking } = await candidatesFor(searching, body);
    const { ready, looked } = await planAtEach(searching, candidates.slice(body.after), body.ready_by);
    const salons = await presentSalons(
      db,
      await rowsOf(
        db,
        ready.map(({ listing }) => listing),
      ),
      now,
    );
    return {
      salons: ready.map(({ listing, offers, plan }) => ({
        salon: salons.find(({ id }) => id === listing.id) as Salon,
        starts_at: isoOf(instantAt(dayOf(body.ready_by - 1), Math.min(...plan.map(({ start }) => start)))),
        total_price: priceOf(plan),
        price_from: offers.flat().some(({ price_from }) => price_from),
        service_ids: offers.map((own) => own.map(({ id }) => id)),
      })),
      offering: candidates.length,
      lacking,
      next: body.after + looked < candidates.length ? body.after + looked : null,
    };
  }),
];
