import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, line, paging } from '../fields';
import { moneyMethod, rupees } from '../money-fields';
import { movesMoney } from './sales';

const dues = z.object({
  due: z.int(),
  /** What is still to pay on each sale, oldest first. */
  open: z.array(
    z.object({
      sale_id: z.nullable(z.int()),
      number: z.nullable(z.string()),
      since: z.string(),
      due: z.int(),
    }),
  ),
});
export type Dues = z.output<typeof dues>;

export const getClientDues = defineCall({
  method: 'GET',
  path: '/api/clients/:id/dues',
  summary: 'What a client owes, sale by sale',
  access: ['salon_owner'],
  reads: ['sales', 'visits', 'clients'],
  params: byId,
  output: dues,
});

export const payClientDues = defineCall({
  ...movesMoney,
  path: '/api/clients/:id/due-payments',
  summary: 'Collect some or all of what a client owes, oldest sale first',
  body: z.object({ method: moneyMethod, amount: rupees('Amount', 1) }),
  output: dues,
});

export const writeOffDues = defineCall({
  ...movesMoney,
  path: '/api/clients/:id/write-offs',
  summary: 'Give up some or all of what a client owes: on one sale, or oldest first. For the owner',
  body: z.object({
    amount: rupees('Amount', 1),
    sale_id: clearable(id('Sale')),
    reason: clearable(line('Reason', { max: 200 })),
  }),
  output: dues,
});

const debtor = z.object({
  client_id: z.int(),
  name: z.string(),
  phone: z.nullable(z.string()),
  phone_display: z.nullable(z.string()),
  due: z.int(),
  since: z.string(),
});
export type Debtor = z.output<typeof debtor>;

export const listDebtors = defineCall({
  method: 'GET',
  path: '/api/salons/:id/dues',
  summary: 'The clients who owe the salon money, the oldest debt first',
  access: ['salon_owner'],
  reads: ['sales', 'visits', 'clients'],
  params: byId,
  query: z.object(paging),
  output: debtor,
  paged: true,
});
