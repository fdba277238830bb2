import { defineCall } from '../call';
import { byId } from '../fields';
import { bill } from '../records/bill';

export const getBill = defineCall({
  method: 'GET',
  path: '/api/appointments/:id/bill',
  summary: "A visit's payments and receipts",
  access: ['customer', 'salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  params: byId,
  output: bill,
});
