import * as z from 'zod/mini';
import { defineCall } from '../call';
import {
  byId,
  clearable,
  id,
  line,
  listOf,
  oneOf,
  override,
  paging,
  paragraphs,
  retryable,
  wholeNumber,
} from '../fields';
import { MAX_VISIT_SERVICES, visit, visitEvent, warnedVisit } from '../records/visit';
import { GENDERS } from '../taxonomy';
import { instant } from '../time-fields';
import { VISIT_STATUSES } from '../visit-status';
import { NO_SERVICE, visitServiceIds } from './availability';

export const VISIT_BUCKETS = ['today', 'upcoming', 'past', 'all'] as const;
export type VisitBucket = (typeof VISIT_BUCKETS)[number];

export const visitFilter = {
  bucket: z._default(oneOf('Bucket', VISIT_BUCKETS), 'all'),
  status: z.optional(oneOf('Status', VISIT_STATUSES)),
  ...paging,
};

/** What only the salon may add to a booking or a move. A customer's are ignored. */
export const deskFields = {
  /** A member for each service, in place of `staff_id`. */
  staff_ids: z.optional(listOf('Staff', id('Staff'), MAX_VISIT_SERVICES)),
  /** With `staff_ids`, a start for each service, so that two members can work at once. The earliest stands for `date`. */
  starts: z.optional(listOf('Starts', instant, MAX_VISIT_SERVICES)),
  override,
};

const booking = z
  .object({
    salon_id: id('Salon', 'Please select a salon'),
    service_id: z.optional(id('Service', NO_SERVICE)),
    service_ids: z.optional(visitServiceIds),
    date: instant,
    staff_id: clearable(id('Staff')),
    staff_gender: clearable(oneOf('Staff gender', GENDERS)),
    expected_total: z.optional(wholeNumber('Expected total', { min: 0, max: 100_000_000 })),
    /** The deposit that the customer was shown. Left out, one that is asked is explained by message. */
    expected_deposit: z.optional(wholeNumber('Expected deposit', { min: 0, max: 100_000_000 })),
    for_name: clearable(line('Name', { min: 2, max: 80, tooShort: 'Name must be at least 2 characters' })),
    note: clearable(paragraphs('Note', { max: 500 })),
  })
  .check(
    z.refine((body) => body.service_id !== undefined || body.service_ids !== undefined, {
      error: NO_SERVICE,
      path: ['service_id'],
    }),
  );
export type Booking = z.output<typeof booking>;

export const bookVisit = defineCall({
  method: 'POST',
  path: '/api/appointments',
  summary: 'Book a free time',
  access: ['customer'],
  changes: ['visits', 'clients'],
  wrongRole: 'Only customers can book appointments',
  headers: retryable,
  body: booking,
  output: visit,
  creates: true,
});

export const listMyVisits = defineCall({
  method: 'GET',
  path: '/api/appointments/customer',
  summary: "The customer's visits",
  access: ['customer'],
  reads: ['visits', 'salons'],
  query: z.object(visitFilter),
  output: visit,
  paged: true,
});

export const getVisit = defineCall({
  method: 'GET',
  path: '/api/appointments/:id',
  summary: 'One visit, with every change made to it',
  access: ['customer', 'salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  params: byId,
  output: z.extend(visit, { history: z.array(visitEvent) }),
});

export const moveVisit = defineCall({
  method: 'PUT',
  path: '/api/appointments/:id',
  summary: 'Move a visit to another time or member: a customer to a free time, the salon to any minute',
  access: ['customer', 'salon_owner'],
  changes: ['visits'],
  params: byId,
  body: z.object({
    date: z.optional(instant),
    /** Left out, the earlier wish stands. `null` means any professional. */
    staff_id: clearable(id('Staff')),
    /** The customer's preference. Left out, it stands, and `null` drops it. The salon's is ignored. */
    staff_gender: clearable(oneOf('Staff gender', GENDERS)),
    ...deskFields,
  }),
  output: warnedVisit,
});

export const setVisitStatus = defineCall({
  method: 'PUT',
  path: '/api/appointments/:id/status',
  summary: "Change a visit's status. A customer can only cancel",
  access: ['customer', 'salon_owner'],
  changes: ['visits', 'gift-cards', 'referrals'],
  params: byId,
  body: z.object({ status: oneOf('Status', VISIT_STATUSES) }),
  output: visit,
});

export const listFamilyNames = defineCall({
  method: 'GET',
  path: '/api/user/family',
  summary: 'The people that the customer has booked for, the latest first',
  access: ['customer'],
  reads: ['visits'],
  output: z.array(z.string()),
});

export const getVisitCalendar = defineCall({
  method: 'GET',
  path: '/api/appointments/:id/calendar.ics',
  summary: 'The visit as one calendar event, with the same UID for life and a rising SEQUENCE',
  access: ['customer', 'salon_owner'],
  reads: ['visits', 'salons'],
  params: byId,
  download: 'text/calendar',
});
