import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, id } from '../fields';
import { visit } from '../records/visit';
import { visitFilter } from './visits';

const oneSalon = { salon_id: z.optional(id('Salon')) };

export const listOwnerVisits = defineCall({
  method: 'GET',
  path: '/api/appointments/salon-owner',
  summary: "Visits to any of the user's salons",
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  query: z.object({ ...visitFilter, ...oneSalon }),
  output: visit,
  paged: true,
});

export const listSalonVisits = defineCall({
  method: 'GET',
  path: '/api/appointments/salon/:id',
  summary: 'Visits to one salon',
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  params: byId,
  query: z.object(visitFilter),
  output: visit,
  paged: true,
});

export const countOwnerVisits = defineCall({
  method: 'GET',
  path: '/api/appointments/salon-owner/counts',
  summary: "How many visits to the user's salons are today, upcoming, pending, and in all",
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  query: z.object({ status: visitFilter.status, ...oneSalon }),
  output: z.object({ today: z.int(), upcoming: z.int(), pending: z.int(), all: z.int() }),
});
