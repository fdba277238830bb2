import * as z from 'zod/mini';

/** In per cent. The part of a month's services above `target` rupees earns `above_target`. */
const commission = z.object({
  services: z.number(),
  products: z.number(),
  target: z.nullable(z.int()),
  above_target: z.nullable(z.number()),
});
export type Commission = z.output<typeof commission>;

/** Only the salon's owner is ever sent these. */
export const payTerms = z.object({ salary: z.nullable(z.int()), commission: z.nullable(commission) });
export type PayTerms = z.output<typeof payTerms>;

/** One member's month. */
export const memberPay = z.object({
  staff_id: z.int(),
  salon_id: z.int(),
  name: z.string(),
  has_left: z.boolean(),
  month: z.string(),
  /** Their part of what was sold, after discounts and refunds and before GST. */
  services_paise: z.int(),
  products_paise: z.int(),
  commission_paise: z.int(),
  /** What clients gave in the month, and what was handed to the member in it. */
  tips: z.int(),
  tips_given: z.int(),
  /** Tips from up to the month's end that have not been handed over since. */
  tips_owed: z.int(),
  /** Today's monthly salary, until the month is paid. */
  salary: z.int(),
  /** Salary written in the day book by hand, since the month began and since the last month was marked paid. */
  salary_entered: z.int(),
  advances: z.int(),
  /** What a paid month's earnings did not cover, and the same of this month. */
  brought_forward: z.int(),
  carried: z.int(),
  to_pay: z.int(),
  paid: z.nullable(z.object({ at: z.string(), method: z.string() })),
  /** It has begun, and is not paid. */
  can_pay: z.boolean(),
});
export type MemberPay = z.output<typeof memberPay>;

const commissionLine = z.object({
  id: z.int(),
  date: z.string(),
  sale_id: z.int(),
  /** Of the bill, or for a refund of its credit note. */
  number: z.string(),
  /** `sale`, or with negative amounts `refund` or `void`. */
  entry: z.string(),
  name: z.string(),
  /** Per cent of the line that is this member's, and what that comes to before GST. */
  share: z.int(),
  base_paise: z.int(),
  rate: z.number(),
  /** The part of `base_paise` that was above the target, and its rate. */
  above_paise: z.int(),
  above_rate: z.number(),
  commission_paise: z.int(),
});
export type CommissionLine = z.output<typeof commissionLine>;

export const payStatement = z.extend(memberPay, {
  salon_name: z.string(),
  lines: z.array(commissionLine),
  tip_days: z.array(z.object({ date: z.string(), earned: z.int(), given: z.int() })),
  /** A reversal is negative. */
  advance_entries: z.array(
    z.object({
      id: z.int(),
      date: z.string(),
      method: z.string(),
      note: z.nullable(z.string()),
      amount: z.int(),
    }),
  ),
});
export type PayStatement = z.output<typeof payStatement>;
