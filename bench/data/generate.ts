import { addDays, DAY_MS, type Day, daysFrom } from '@nikhaar/contract';
import type { Connection } from 'mysql2/promise';
import { firstNames } from '../../api/src/demo/people';
import { createRandom, type Random } from '../../api/src/demo/random';
import { hashPassword } from '../../api/src/features/identity/password/passwords';
import { searchKeyOf } from '../../api/src/platform/db/key';
import { madeUpWord } from './names';
import {
  BIG_CITY,
  BIG_SALON,
  BUSY,
  FULL_DAYS,
  FULLNESS,
  NEW_CUSTOMERS,
  NOW,
  PASSWORD,
  type Size,
  TODAY,
  usernameOf,
} from './plan';
import { addSalon, type Place } from './salons';
import { addVisit, type Client, type Opening, openingsOn, statusAt } from './visits';
import { createWriter, type Writer } from './writer';

const SEED = 20_300_107;
const VISITS_PER_CLIENT = 5;
const LONG_AGO = NOW - 800 * DAY_MS;
const FIRST_NAMES = [...firstNames('woman'), ...firstNames('man')];

function personOf(serial: number): { name: string; name_key: string; phone: string; created_at: number } {
  const name = `${FIRST_NAMES[serial % FIRST_NAMES.length]} ${madeUpWord(serial % 7993)}`;
  return { name, name_key: name.toLowerCase(), phone: `+91${9_000_200_000 + serial}`, created_at: LONG_AGO };
}

async function addUsers(writer: Writer, { salons, customers }: Size): Promise<void> {
  const hash = await hashPassword(PASSWORD);
  for (let id = 1; id <= salons + customers; id++) {
    const username = usernameOf(id);
    writer.add('users', {
      ...{ username, username_key: username, email: `${username}@mail.example`, email_verified_at: LONG_AGO },
      ...personOf(id),
      role: id <= salons ? 'salon_owner' : 'customer',
      password_hash: hash,
    });
  }
  await writer.flush();
}

/** Seven in ten have an account. */
function addClients(
  writer: Writer,
  random: Random,
  { salons, customers }: Size,
  salon_id: number,
  count: number,
): Client[] {
  return Array.from({ length: count }, () => {
    const serial = random.between(salons + NEW_CUSTOMERS + 1, salons + customers);
    return writer.add('clients', {
      salon_id,
      user_id: random.chance(0.7) ? serial : null,
      ...personOf(serial),
      search_key: searchKeyOf(personOf(serial).name),
    });
  });
}

function daysBetween(first: number, last: number): Day[] {
  return daysFrom(addDays(TODAY, first), addDays(TODAY, last));
}

function some(random: Random, openings: Opening[], count: number): Opening[] {
  if (openings.length < count) throw new Error(`Only ${openings.length} of ${count} visits fit in a diary`);
  return random.shuffled(openings).slice(0, count);
}

/** The visits that the plan prescribes for a salon. */
function plannedVisits(random: Random, place: Place): Opening[] {
  const { id, city } = place.salon;
  const openings = (days: Day[], longest?: number): Opening[] =>
    days.flatMap((day) => openingsOn(random, place, day, longest));

  if (id === BIG_SALON.id) {
    return some(
      random,
      openings(daysBetween(-BIG_SALON.pastDays, BIG_SALON.daysAhead - 1)),
      BIG_SALON.visits,
    );
  }
  if (BUSY.ids.includes(id)) {
    const all = openings(daysBetween(1, BUSY.days), 60);
    return place.members.flatMap((member) =>
      some(
        random,
        all.filter((each) => each.member === member),
        BUSY.visitsEach,
      ),
    );
  }
  return city === BIG_CITY
    ? openings(daysBetween(0, FULL_DAYS - 1)).filter(() => random.chance(FULLNESS))
    : [];
}

function pastVisits(random: Random, place: Place, count: number): Opening[] {
  const visits: Opening[] = [];
  for (let back = random.between(1, 7); visits.length < count; back += random.between(1, 7)) {
    visits.push(...openingsOn(random, place, addDays(TODAY, -back)).filter(() => random.chance(0.4)));
  }
  return visits.slice(0, count);
}

/** Fills an empty, migrated database. One size always gives the same salons and visits. */
export async function generate(connection: Connection, size: Size): Promise<void> {
  const random = createRandom(SEED);
  const writer = createWriter(connection);
  await addUsers(writer, size);

  const places: Place[] = [];
  while (places.length < size.salons) {
    places.push(addSalon(writer, random, places.length + 1, size));
    await writer.flush();
  }
  const planned = places.map((place) => plannedVisits(random, place));
  // What the plan leaves of the totals is history, shared between the salons.
  let pastLeft = size.visits - planned.reduce((sum, visits) => sum + visits.length, 0);
  let reviewsLeft = size.reviews;
  if (pastLeft < reviewsLeft) throw new Error(`${pastLeft} past visits cannot have ${reviewsLeft} reviews`);

  for (const [index, place] of places.entries()) {
    const past = pastVisits(random, place, Math.round(pastLeft / (size.salons - index)));
    const reviewed = new Set(past.filter(() => random.chance(reviewsLeft / pastLeft--) && reviewsLeft--));
    const visits = [...past, ...(planned[index] ?? [])].sort((a, b) => a.starts_at - b.starts_at);
    const clients = addClients(
      writer,
      random,
      size,
      place.salon.id,
      Math.ceil(visits.length / VISITS_PER_CLIENT),
    );
    const withAccounts = clients.filter((client) => client.user_id);
    while (withAccounts.length === 0) {
      withAccounts.push(
        ...addClients(writer, random, size, place.salon.id, 1).filter((client) => client.user_id),
      );
    }

    for (const visit of visits) {
      const isReviewed = reviewed.has(visit);
      const client = random.favour(isReviewed ? withAccounts : clients);
      const status = isReviewed ? 'completed' : statusAt(random, visit.starts_at);
      addVisit(writer, random, visit, { client, status, isReviewed });
    }
    await writer.flush();
  }
  await writer.finish();
  await connection.query(`
    update salons join (
      select salon_id, count(*) as count, round(avg(rating), 2) as stars from reviews group by salon_id
    ) as totals on salon_id = salons.id
    set review_count = count, rating = stars`);
}
