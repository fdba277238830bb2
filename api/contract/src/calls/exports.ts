import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId } from '../fields';
import { day } from '../time-fields';

const exportCall = {
  method: 'GET',
  access: ['salon_owner'],
  params: byId,
  download: 'text/csv',
  lengthy: true,
} as const;

export const exportServices = defineCall({
  ...exportCall,
  path: '/api/salons/:id/services/export',
  summary: "A salon's menu as CSV",
  reads: ['salons', 'menu', 'team'],
});

export const exportProducts = defineCall({
  ...exportCall,
  path: '/api/salons/:id/products/export',
  summary: "A salon's products as CSV, with their cost and stock",
  reads: ['products'],
});

export const exportClients = defineCall({
  ...exportCall,
  path: '/api/salons/:id/clients/export',
  summary: "A salon's clients as CSV, with their notes and totals",
  reads: ['clients', 'visits'],
});

export const exportClientNotes = defineCall({
  ...exportCall,
  path: '/api/salons/:id/client-notes/export',
  summary: "The dated notes on a salon's clients as CSV",
  reads: ['clients'],
});

export const exportClientMessages = defineCall({
  ...exportCall,
  path: '/api/salons/:id/client-messages/export',
  summary: 'The WhatsApp messages that a salon opened for its clients, as CSV',
  reads: ['clients'],
});

export const exportVisits = defineCall({
  ...exportCall,
  path: '/api/salons/:id/appointments/export',
  summary: "A salon's visits as CSV: all of them, or those from one day to another, both included",
  query: z.object({ from: z.optional(day), to: z.optional(day) }),
  reads: ['visits', 'clients', 'salons'],
});

export const exportEverything = defineCall({
  ...exportCall,
  path: '/api/salons/:id/export',
  summary: 'All that a salon has, as a zip of CSV files. Five of them import into another salon',
  download: 'application/zip',
  reads: ['salons', 'menu', 'team', 'products', 'clients', 'visits', 'sales', 'packages'],
});
