import { DAY_MS, type Gender, type Role, type VisitStatus } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { hashPassword } from '../features/identity';
import { recountReviews } from '../features/reviews';
import { giveAddress, type MemberRow, reindexSalon, SalonRow } from '../features/salon';
import { addClientCare } from './add-client-care';
import { addDeposits } from './add-deposits';
import { addGifts } from './add-gifts';
import { addMessages } from './add-messages';
import { addPremium } from './add-premium';
import { addReview, addReviews } from './add-reviews';
import { addSalon, type DemoSalon } from './add-salon';
import { addStylist } from './add-stylist';
import type { DemoVisit } from './add-visit';
import { addWaiting } from './add-waiting';
import { addRow, createDraft, type Draft, storeDraft } from './draft';
import { fillBusyDiary, fillQuietDiary, fitVisit } from './fill-diary';
import { DEMO_PASSWORD, type DEMO_USERNAMES } from './logins';
import { addAccount, addCrowd, type Holder, type Person, randomName } from './people';
import { createRandom } from './random';
import { REPORTED } from './review-texts';
import { BUSY_SALONS, type City, LISTINGS, type Listing } from './salon-list';
import { addTakings, finishBooks } from './till/add-takings';

const SEED = 20_300_107;

interface Opened {
  place: DemoSalon;
  listing: Listing;
  crowd: Person[];
}

function addCity(draft: Draft, city: City, demoOwner: Holder): Opened[] {
  const hasBusySalon = LISTINGS[city].some(([name]) => BUSY_SALONS.includes(name));
  const crowd = hasBusySalon ? addCrowd(draft, city, 480, 0.55) : addCrowd(draft, city, 80, 0.9);
  return LISTINGS[city].map((listing) => {
    const name = randomName(draft.random, city, 'woman');
    const owner = BUSY_SALONS.includes(listing[0])
      ? demoOwner
      : addAccount(draft, { name, gender: 'woman', role: 'salon_owner' });
    return { place: addSalon(draft, city, listing, owner.account.id), listing, crowd };
  });
}

function salonNamed(salons: readonly Opened[], name: string): Opened {
  return salons.find(({ place }) => place.salon.name === name) as Opened;
}

/** Booked before the diaries fill, so there is always room. */
function addCustomerStory(draft: Draft, salons: readonly Opened[], customer: Holder): void {
  const [studio, spa, nailBar] = [...BUSY_SALONS, 'Tint & Tips'].map(
    (name) => salonNamed(salons, name).place,
  ) as [DemoSalon, DemoSalon, DemoSalon];
  const visit = (place: DemoSalon, days: [number, number], status: VisitStatus): DemoVisit =>
    fitVisit(draft, place, { people: [customer], days, status }) as DemoVisit;

  addReview(draft, spa, visit(spa, [-40, -30], 'completed'), {
    rating: 5,
    comment: 'The calmest hour of my month. {member} is wonderful.',
    reply: 'Thank you, Asha. We look forward to seeing you again.',
  });
  visit(nailBar, [-20, -14], 'cancelled');
  visit(studio, [-8, -4], 'completed');
  visit(studio, [2, 3], 'confirmed');
  visit(spa, [5, 7], 'pending');
  visit(nailBar, [9, 13], 'confirmed');

  for (const { salon } of [nailBar, spa, studio]) {
    const favourite = { user_id: customer.account.id, salon_id: salon.id, created_at: draft.now - DAY_MS };
    addRow(draft, 'favourites', favourite);
  }
}

function addReportedReview(draft: Draft, { place, crowd }: Opened): void {
  const people = crowd.filter((person) => person.account);
  const visit = fitVisit(draft, place, { people, days: [-25, -15], status: 'completed' });
  addReview(draft, place, visit as DemoVisit, { rating: 2, ...REPORTED });
}

/** Fills an empty database with made-up salons, people and visits around `now`. */
export async function seedDemo(trx: Knex, now: number): Promise<void> {
  const draft = createDraft(now, createRandom(SEED));
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const addLogin = (
    username: (typeof DEMO_USERNAMES)[number],
    name: string,
    gender: Gender,
    role: Role,
  ): Holder => addAccount(draft, { name, gender, role, login: { username, passwordHash } });

  const customer = addLogin('customer', 'Asha Raghavan', 'woman', 'customer');
  const owner = addLogin('owner', 'Farah Contractor', 'woman', 'salon_owner');
  addLogin('admin', 'Imran Qureshi', 'man', 'admin');

  // The salons come before any visit, so that they are the same whenever the demo is seeded.
  const salons = (Object.keys(LISTINGS) as City[]).flatMap((city) => addCity(draft, city, owner));
  addCustomerStory(draft, salons, customer);
  addReportedReview(draft, salonNamed(salons, 'Lakeside Family Salon'));
  for (const { place, listing, crowd } of salons) {
    const [, , , reviews] = listing;
    addReviews(draft, place, crowd, reviews);
    if (place.isBusy) fillBusyDiary(draft, place, draft.random.shuffled(crowd));
    else if (reviews[1] > 0) fillQuietDiary(draft, place, draft.random.shuffled(crowd));
  }

  const places = salons.map(({ place }) => place);
  for (const { place, crowd } of salons) if (place.isBusy) addClientCare(draft, place, crowd);
  const counters = addTakings(draft, places, customer.account.id);

  const [member] = salonNamed(salons, 'Gulmohar Hair Studio').place.members as [MemberRow];
  addStylist(draft, member, addLogin('stylist', member.name, 'woman', 'customer'));

  await storeDraft(trx, draft);
  await addPremium(trx, salonNamed(salons, 'Gulmohar Hair Studio').place.salon.id, now);
  await addGifts(trx, owner, customer, now);
  for (const counter of counters) await finishBooks(trx, counter);
  const busyIds = BUSY_SALONS.map((name) => salonNamed(salons, name).place.salon.id);
  await addWaiting(trx, busyIds as [number, number], customer.account.id, now);
  // No bank has this handle, so a scanned code pays nobody.
  await trx('salons').whereIn('name', BUSY_SALONS).update({ upi_id: 'demo@examplebank' });
  await addDeposits(trx, customer.account.id, now);
  await addMessages(trx, customer, owner, now);
  for (const salon of await SalonRow.query(trx)) {
    await reindexSalon(trx, salon);
    await giveAddress(trx, salon, salon.created_at);
    await recountReviews(trx, salon.id);
  }
}
