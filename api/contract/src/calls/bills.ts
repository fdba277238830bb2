import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, line } from '../fields';
import { bill } from '../records/bill';
import { saleDocument } from '../records/sale';

export const getBill = defineCall({
  method: 'GET',
  path: '/api/appointments/:id/bill',
  summary: "A visit's payments and receipts",
  access: ['customer', 'salon_owner'],
  reads: ['visits', 'sales', 'clients', 'salons'],
  params: byId,
  output: bill,
});

export const getSharedBill = defineCall({
  method: 'GET',
  path: '/api/bills/:token',
  summary: 'The document behind a private link',
  access: 'public',
  reads: ['sales'],
  params: z.object({ token: line('Token', { min: 1, max: 100 }) }),
  output: saleDocument,
});
