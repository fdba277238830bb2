import { randomUUID } from 'node:crypto';
import {
  type Day,
  HOLDING_STATUSES,
  HOUR_MS,
  instantAt,
  MINUTE_MS,
  type VisitSource,
  type VisitStatus,
} from '@nikhaar/contract';
import type { ServiceRow } from '../features/salon';
import { clientNameColumns } from '../features/salon';
import { type Assignment, assignmentsOf, quotedTotalOf, spanOf, worksOf } from '../features/visits';
import { salonDay } from '../schedule/day-plan';
import { freeTimes } from '../schedule/free-times';
import { holdsOf } from '../schedule/holds';
import { quoteOf, stepsFor } from '../schedule/steps';
import type { DemoSalon } from './add-salon';
import { addRow, type Draft, nextId } from './draft';
import type { Person } from './people';
import { wayFoundOf } from './profiles';

const NOTES = [
  'First time here.',
  'I may be five minutes late.',
  'Sensitive skin, so unscented products please.',
  'Same as last time, please.',
  'I need to leave on time for a train.',
];

export interface Request {
  person: Person;
  day: Day;
  /** Left to chance when absent. */
  status?: VisitStatus;
}

export interface DemoVisit {
  id: number;
  customer_id: number | null;
  ends_at: number;
  serviceName: string;
  memberName: string;
}

interface Story {
  status: VisitStatus;
  source: VisitSource;
  starts_at: number;
  ends_at: number;
  created_at: number;
}

function chooseServices({ random }: Draft, { menu }: DemoSalon, { gender }: Person): ServiceRow[] {
  const suitable = menu.filter(({ audience }) =>
    ['everyone', gender === 'woman' ? 'women' : 'men'].includes(audience),
  );
  if (suitable.length === 0) return [];
  const [first, second] = [random.favour(suitable), random.pick(suitable)];
  return first.category !== second.category && random.chance(0.3) ? [first, second] : [first];
}

function chooseStatus({ random, now }: Draft, starts_at: number, ends_at: number): VisitStatus {
  if (random.chance(starts_at > now ? 0.03 : 0.07)) return 'cancelled';
  if (ends_at > now) return 'confirmed';
  return random.chance(0.04) ? 'no_show' : 'completed';
}

function chooseStory(draft: Draft, request: Request, starts_at: number, ends_at: number): Story {
  const { random, now } = draft;
  const status = request.status ?? chooseStatus(draft, starts_at, ends_at);
  if (!request.person.account && status === 'completed' && random.chance(0.6)) {
    return { status, source: 'walk_in', starts_at, ends_at, created_at: starts_at };
  }
  // A request is recent, since one left unanswered would have lapsed.
  const minutesBefore = status === 'pending' ? random.between(5, 150) : random.between(180, 5000);
  const created_at = Math.min(starts_at, now) - minutesBefore * MINUTE_MS;
  return { status, source: request.person.account ? 'online' : 'phone', starts_at, ends_at, created_at };
}

function addClient(
  draft: Draft,
  salon_id: number,
  { name, phone, account }: Person,
  created_at: number,
): { id: number; created_at: number } {
  const known = { phone, user_id: account?.id ?? null, created_at };
  const client = addRow(draft, 'clients', { ...known, ...clientNameColumns(name), salon_id });
  const alias = { ...known, client_id: client.id, name_key: client.name_key, email: account?.email };
  if (account) addRow(draft, 'client_aliases', alias);
  return client;
}

function clientId(draft: Draft, { salon, clients }: DemoSalon, person: Person, created_at: number): number {
  const client = clients.get(person) ?? addClient(draft, salon.id, person, created_at);
  client.created_at = Math.min(client.created_at, created_at);
  clients.set(person, client);
  return client.id;
}

/** The events that lead to the story's status, as the API would have recorded them. */
function eventsOf({ now }: Draft, { salon }: DemoSalon, { account }: Person, story: Story): object[] {
  const { status, source, starts_at, ends_at, created_at } = story;
  const desk = { side: 'salon', actor_id: salon.owner_id };
  const booker = source === 'online' ? { side: 'customer', actor_id: account?.id } : desk;
  const events: object[] = [{ kind: 'booked', ...booker, details: {}, created_at }];
  const change = (kind: VisitStatus, by: object, previous_status: VisitStatus, time: number): number =>
    events.push({ kind, ...by, details: { previous_status }, created_at: Math.min(time, now) });

  if (source === 'online' && status !== 'pending') {
    if (salon.auto_confirm) change('confirmed', { side: 'system', actor_id: null }, 'pending', created_at);
    else change('confirmed', desk, 'pending', created_at + 20 * MINUTE_MS);
  }
  if (status === 'cancelled') change(status, booker, 'confirmed', created_at + HOUR_MS);
  if (status === 'no_show') change(status, desk, 'confirmed', starts_at + 20 * MINUTE_MS);
  if (status === 'completed') change(status, desk, 'confirmed', ends_at);
  return events;
}

/** Books the person at a time that the real scheduler offers. There is no visit if the day has none. */
export function addVisit(draft: Draft, place: DemoSalon, request: Request): DemoVisit | undefined {
  const { random } = draft;
  const { person, day } = request;
  const { salon, members } = place;
  const quotes = chooseServices(draft, place, person).map(quoteOf);
  if (!quotes[0] || person.visitDays.has(day)) return undefined;

  const holds = place.holds.get(day) ?? [];
  const staffId = random.chance(0.2) ? random.pick(members).id : null;
  const offered = freeTimes(salonDay({ ...place, holds }, day), stepsFor(quotes, members, { staffId }));
  if (offered.length === 0) return undefined;

  const { start, placements } = random.pick(offered);
  const assignments = assignmentsOf(placements, day, members);
  const story = chooseStory(draft, request, instantAt(day, start), spanOf(assignments).ends_at);
  const events = eventsOf(draft, place, person, story);
  const { id, customer_id, ends_at } = addRow(draft, 'appointments', {
    ...story,
    salon_id: salon.id,
    client_id: clientId(draft, place, person, story.created_at),
    customer_id: person.account?.id ?? null,
    client_name: person.name,
    total_price: quotedTotalOf(assignments),
    note: story.source === 'online' && random.chance(0.1) ? random.pick(NOTES) : null,
    wanted_staff_id: staffId,
    found_by: story.source === 'online' ? wayFoundOf(nextId(draft, 'appointments')) : null,
    cutoff_minutes: salon.cancel_cutoff_minutes,
    uid: randomUUID(),
    sequence: events.length - 1,
  });
  for (const event of events) addRow(draft, 'appointment_events', { appointment_id: id, ...event });
  const works = worksOf(quotes, assignments);
  for (const [position, work] of works.entries())
    addRow(draft, 'appointment_items', { appointment_id: id, position, ...work });

  person.visitDays.add(day);
  if (HOLDING_STATUSES.includes(story.status)) {
    const own = holdsOf(works).map((hold) =>
      addRow(draft, 'holds', { ...hold, salon_id: salon.id, appointment_id: id }),
    );
    place.holds.set(day, [...holds, ...own]);
  }
  const memberName = (assignments[0] as Assignment).staff_name;
  return { id, customer_id, ends_at, serviceName: quotes[0].name, memberName };
}
