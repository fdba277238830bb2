import * as z from 'zod/mini';
import { defineCall } from '../call';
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
import { MAX_CLEANUP_MINUTES, MAX_SERVICE_MINUTES, service } from '../records/service';
import { AUDIENCES } from '../taxonomy';

export const serviceFields = z.object({
  name: line('Service name', { min: 3, max: 100, tooShort: 'Service name must be at least 3 characters' }),
  description: clearable(paragraphs('Description', { max: 500 })),
  price: wholeNumber('Price', { min: 1, max: 1_000_000, tooSmall: 'Price must be at least 1' }),
  price_from: z.optional(flag('From-price')),
  duration: wholeNumber('Duration', {
    min: 5,
    max: MAX_SERVICE_MINUTES,
    tooSmall: 'Duration must be at least 5 minutes',
  }),
  cleanup_minutes: z.optional(wholeNumber('Clean-up time', { min: 0, max: MAX_CLEANUP_MINUTES })),
  /** A stretch inside the service in which its member is free for others. */
  processing: clearable(
    z.object(
      {
        after: wholeNumber('Time before processing', { min: 1, max: MAX_SERVICE_MINUTES }),
        minutes: wholeNumber('Processing time', { min: 1, max: MAX_SERVICE_MINUTES }),
      },
      'Processing must be an object',
    ),
  ),
  category: clearable(line('Category', { max: 40 })),
  audience: z.optional(oneOf('Audience', AUDIENCES)),
});
export type ServiceFields = z.output<typeof serviceFields>;

export const createService = defineCall({
  method: 'POST',
  path: '/api/services',
  summary: "Add a service to a salon's menu",
  access: ['salon_owner'],
  changes: ['menu', 'salons'],
  headers: retryable,
  body: z.extend(serviceFields, { salon_id: id('Salon', 'Please select a salon') }),
  output: service,
  creates: true,
});

export const updateService = defineCall({
  method: 'PUT',
  path: '/api/services/:id',
  summary: 'Change a service. Visits already booked keep what they were quoted',
  access: ['salon_owner'],
  changes: ['menu', 'salons'],
  params: byId,
  body: z.partial(serviceFields),
  output: service,
});

export const deleteService = defineCall({
  method: 'DELETE',
  path: '/api/services/:id',
  summary: 'Take a service off the menu',
  access: ['salon_owner'],
  changes: ['menu', 'salons'],
  params: byId,
});

export const listOwnerServices = defineCall({
  method: 'GET',
  path: '/api/services/salon-owner',
  summary: "The services of all of the user's salons",
  access: ['salon_owner'],
  reads: ['salons', 'menu', 'team'],
  query: z.object(paging),
  output: service,
  paged: true,
});
