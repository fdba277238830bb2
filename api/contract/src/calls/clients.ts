import * as z from 'zod/mini';
import { birthday, birthYear } from '../birthdays';
import { defineCall } from '../call';
import { email, phone } from '../contact-fields';
import {
  byId,
  clearable,
  flag,
  id,
  line,
  oneOf,
  paging,
  paragraphs,
  retryable,
  wholeNumber,
} from '../fields';
import { clientPackage } from '../records/package';
import { listedClient, salonClient } from '../records/salon-client';
import { visit } from '../records/visit';
import { day } from '../time-fields';

export const clientFields = z.object({
  name: line('Name', { min: 1, max: 80 }),
  phone: clearable(phone),
  email: clearable(email),
  notes: clearable(paragraphs('Notes', { max: 2000 })),
});

const clientDates = {
  birthday: clearable(birthday),
  birth_year: clearable(birthYear),
  visited_before_on: clearable(day),
};

/** Merged records keep the notes of both, which can be longer than a new client's. */
export const MAX_CLIENT_NOTES = 10_000;

/** Another person with the name of a client who, like them, has no phone. */
const namesake = z.optional(flag('Namesake'));

const anotherClient = z.object({ client_id: id('Client', 'Choose a client') });

export const CLIENT_SORTS = [
  'name',
  'last_visit',
  'longest_away',
  'spend',
  'due',
  'birthday',
  'expiring',
  'messaged',
] as const;
export type ClientSort = (typeof CLIENT_SORTS)[number];

const YES_OR_NO = ['yes', 'no'] as const;

/** A client must pass every filter that is given. Days are counted from today, so 0 is today alone. */
export const clientFilters = z.partial(
  z.object({
    not_seen_for: wholeNumber('Days not seen', { min: 1, max: 3650 }),
    /** Has a pending or confirmed visit today or later. */
    booked: oneOf('Booked', YES_OR_NO),
    min_spend: wholeNumber('Least spend', { min: 1, max: 100_000_000 }),
    min_due: wholeNumber('Least due', { min: 1, max: 100_000_000 }),
    birthday_within: wholeNumber('Days to a birthday', { min: 0, max: 366 }),
    /** Holds a package of their own, with something left, whose last day is this near. */
    expiring_within: wholeNumber('Days to an expiry', { min: 0, max: 3650 }),
    messaged_within: wholeNumber('Days since a message', { min: 0, max: 3650 }),
    not_messaged_for: wholeNumber('Days without a message', { min: 1, max: 3650 }),
    /** Among those who were messaged: has booked or visited since their latest message. */
    came_back: oneOf('Came back', YES_OR_NO),
  }),
);
export type ClientFilters = z.output<typeof clientFilters>;

export const listClients = defineCall({
  method: 'GET',
  path: '/api/salons/:id/clients',
  summary:
    "A salon's clients, filtered and sorted. `search` is any part of a phone number, a name or an e-mail address",
  access: ['salon_owner'],
  reads: ['clients', 'visits', 'sales', 'packages'],
  params: byId,
  query: z.extend(clientFilters, {
    ...paging,
    search: z.optional(line('Search', { max: 100 })),
    sort: z._default(oneOf('Sort', CLIENT_SORTS), 'name'),
  }),
  output: listedClient,
  paged: true,
});

export const matchClient = defineCall({
  method: 'GET',
  path: '/api/salons/:id/clients/match',
  summary: 'The client whom a desk booking with this name and phone would join. Null for a new one',
  access: ['salon_owner'],
  reads: ['clients', 'visits'],
  params: byId,
  // `number` is whatever has been typed so far, so it is not held to the rules for a phone.
  query: z.object({ name: clientFields.shape.name, number: line('Phone', { max: 40 }) }),
  output: z.object({ client: z.nullable(salonClient) }),
});

export const createSalonClient = defineCall({
  method: 'POST',
  path: '/api/salons/:id/clients',
  summary: 'Add a client. The same name with the same phone is refused',
  access: ['salon_owner'],
  changes: ['clients'],
  params: byId,
  headers: retryable,
  body: z.extend(clientFields, { ...clientDates, namesake }),
  output: salonClient,
  creates: true,
});

export const getSalonClient = defineCall({
  method: 'GET',
  path: '/api/clients/:id',
  summary: 'One client, with their totals, private notes, and the packages that they can use',
  access: ['salon_owner'],
  reads: ['clients', 'visits', 'packages'],
  params: byId,
  output: z.extend(salonClient, {
    /** What their wallets hold, at face value. */
    wallet: z.int(),
    /** Their sittings and memberships. A membership has 1 left. */
    packages: z.array(
      z.pick(clientPackage, { id: true, kind: true, name: true, left: true, expires_on: true }),
    ),
  }),
});

export const updateSalonClient = defineCall({
  method: 'PUT',
  path: '/api/clients/:id',
  summary: "Change a client's details or notes. A new name reaches their open visits",
  access: ['salon_owner'],
  changes: ['clients'],
  params: byId,
  body: z.extend(z.partial(clientFields), {
    notes: clearable(paragraphs('Notes', { max: MAX_CLIENT_NOTES })),
    /** Makes `email` the salon's own record even though it is the account's address that was already shown. */
    email_confirmed: z.optional(flag('Email confirmed')),
    ...clientDates,
    namesake,
  }),
  output: salonClient,
});

export const mergeClients = defineCall({
  method: 'POST',
  path: '/api/clients/:id/merge',
  summary: 'Move the visits, details and notes of a duplicate, `client_id`, to this client, and remove it',
  access: ['salon_owner'],
  changes: ['visits', 'clients'],
  params: byId,
  body: anotherClient,
  output: salonClient,
});

export const deleteSalonClient = defineCall({
  method: 'DELETE',
  path: '/api/clients/:id',
  summary: 'Delete a client who has no visits and no bills',
  access: ['salon_owner'],
  changes: ['clients'],
  params: byId,
});

export const setVisitClient = defineCall({
  method: 'PUT',
  path: '/api/appointments/:id/client',
  summary: 'Give a visit to another client of the salon. Issued receipts keep their name',
  access: ['salon_owner'],
  changes: ['visits', 'clients'],
  params: byId,
  body: anotherClient,
  output: visit,
});

export const listClientVisits = defineCall({
  method: 'GET',
  path: '/api/clients/:id/appointments',
  summary: "A client's visits, the latest first",
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  params: byId,
  query: z.object(paging),
  output: visit,
  paged: true,
});
