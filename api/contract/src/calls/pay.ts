import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, flag, oneOf, wholeNumber } from '../fields';
import { keyed, month, rupees } from '../money-fields';
import { memberPay, payStatement, payTerms } from '../records/pay';

const reads = {
  method: 'GET',
  access: ['salon_owner'],
  reads: ['sales', 'visits', 'team'],
  params: byId,
} as const;

export const listPayTerms = defineCall({
  ...reads,
  path: '/api/salons/:id/pay-terms',
  summary: "Each member's salary and commission rates. For the owner",
  reads: ['team'],
  output: z.array(z.extend(payTerms, { id: z.int() })),
});

export const listTeamPay = defineCall({
  ...reads,
  path: '/api/salons/:id/pay',
  summary: "A month's pay of everybody who was on the team in it or has money in it. For the owner",
  query: z.object({ month }),
  output: z.array(memberPay),
});

export const getPayStatement = defineCall({
  ...reads,
  path: '/api/staff/:id/statement',
  summary: "A member's commission, tips and advances in a month, also after they have left. For the owner",
  query: z.object({ month }),
  output: payStatement,
});

export const PAY_METHODS = ['bank', 'upi', 'cash'] as const;

const payday = z.object({
  month,
  method: z._default(oneOf('Method', PAY_METHODS), 'bank'),
  /** For this month alone, such as after unpaid leave. */
  salary: clearable(rupees('Salary')),
  /** False leaves the salary out of the day book. Tips that were owed are always entered as handed out. */
  record: z._default(flag('Record'), true),
  /** What the owner was shown. If money has moved since, the answer is 409 `statement_changed`. */
  expected_to_pay: z.optional(wholeNumber('Amount to pay', { min: 0, max: 2_000_000_000 })),
});
export type Payday = z.output<typeof payday>;

export const markMonthPaid = defineCall({
  method: 'POST',
  path: '/api/staff/:id/paid-months',
  summary: "Mark a member's month paid, which locks it. Later money goes to the next month. For the owner",
  access: ['salon_owner'],
  changes: ['sales'],
  params: byId,
  headers: keyed,
  body: payday,
  output: memberPay,
  creates: true,
});
