import * as z from 'zod/mini';
import { defineCall } from '../call';
import { phone } from '../contact-fields';
import { byId, clearable, id, line, oneOf, paragraphs, retryable } from '../fields';
import { visit, warnedVisit } from '../records/visit';
import { instant } from '../time-fields';
import { VISIT_STAGES } from '../visit-status';
import { visitServiceIds } from './availability';
import { deskFields } from './visits';

const deskBooking = z
  .object({
    /** A known client, to whom `phone` is added. Without one, a name with a phone finds or makes the client. */
    client_id: clearable(id('Client')),
    name: clearable(line('Name', { min: 1, max: 80 })),
    phone: clearable(phone),
    service_ids: visitServiceIds,
    date: instant,
    /** Left out or `null`, whoever is free. */
    staff_id: clearable(id('Staff')),
    source: z._default(oneOf('Source', ['walk_in', 'phone']), 'walk_in'),
    note: clearable(paragraphs('Note', { max: 500 })),
    ...deskFields,
  })
  .check(
    z.refine((body) => Boolean(body.client_id || body.name), { error: 'Name is required', path: ['name'] }),
  );
export type DeskBooking = z.output<typeof deskBooking>;

export const bookAtDesk = defineCall({
  method: 'POST',
  path: '/api/salons/:id/appointments',
  summary: 'Add a walk-in or phone booking at any minute. It is confirmed at once',
  access: ['salon_owner'],
  changes: ['visits', 'clients'],
  params: byId,
  headers: retryable,
  retry: { ignores: ['override'] },
  body: deskBooking,
  output: warnedVisit,
  creates: true,
});

export const checkDeskTime = defineCall({
  method: 'POST',
  path: '/api/salons/:id/diary/check',
  summary: 'What a desk booking or move would clash with or be warned of. Nothing is stored',
  access: ['salon_owner'],
  reads: ['visits', 'salons', 'menu', 'team'],
  params: byId,
  body: z.object({
    date: instant,
    /** The visit that would move. Without one, `service_ids` is required. */
    appointment_id: z.optional(id('Appointment')),
    service_ids: z.optional(visitServiceIds),
    staff_id: clearable(id('Staff')),
    staff_ids: deskFields.staff_ids,
    starts: deskFields.starts,
  }),
  output: z.object({
    clash: z.nullable(z.string()),
    warnings: z.array(z.string()),
    /** With the members who would do it. */
    total_price: z.int(),
    /** With a clash, the first later start on that day at which the visit fits. */
    next_free: z.nullable(z.string()),
  }),
});

export const setVisitEnd = defineCall({
  method: 'PUT',
  path: '/api/appointments/:id/end',
  summary: "Give a visit's last service more or less time. The price stays",
  access: ['salon_owner'],
  changes: ['visits'],
  params: byId,
  body: z.object({ ends_at: instant, override: deskFields.override }),
  output: warnedVisit,
});

export const setVisitStage = defineCall({
  method: 'PUT',
  path: '/api/appointments/:id/stage',
  summary: "Mark today's visit as arrived or started, or take that back. A request is confirmed by it",
  access: ['salon_owner'],
  changes: ['visits'],
  params: byId,
  body: z.object({ stage: oneOf('Stage', VISIT_STAGES) }),
  output: visit,
});

export const undoVisitStatus = defineCall({
  method: 'POST',
  path: '/api/appointments/:id/undo',
  summary: 'Take back a completion or a no-show, on the day on which it was marked',
  access: ['salon_owner'],
  changes: ['visits', 'gift-cards', 'referrals'],
  params: byId,
  output: warnedVisit,
});
