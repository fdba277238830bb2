import { isoOf, type MemberPay, monthAt, sumOf, sumPay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { sumIn } from '../../platform/db/sums';
import { totalOf } from '../../platform/total-of';
import { MemberRow } from '../salon';
import { commissionIn, type PayMonth, payMonthOf, paymentsIn, spanOfMonth } from './pay-month';

function wasOnTeam({ member: { created_at, deleted_at }, month }: PayMonth): boolean {
  return monthAt(created_at) <= month && (deleted_at === null || month <= monthAt(deleted_at));
}

/** Whatever is handed out goes to the oldest tips, so a tip that was handed out in a later month is not paid again. */
async function tipsOwedFor(db: Knex, { member, month }: PayMonth): Promise<number> {
  const own = (): Knex.QueryBuilder =>
    db('payments').where({ salon_id: member.salon_id, staff_id: member.id });
  const owed = await sumIn(own().whereIn('kind', ['tip', 'tip_payout']), 'amount');
  const later = await sumIn(
    own().where('kind', 'tip').where('created_at', '>', spanOfMonth(month)[1]),
    'amount',
  );
  return Math.max(0, owed - Math.max(0, later));
}

/** It has no end, because a month is often paid in the next. */
function salaryEnteredFor(db: Knex, { member, month, paidMonths }: PayMonth): Promise<number> {
  const entries = db('payments')
    .where({ salon_id: member.salon_id, staff_id: member.id, kind: 'salary' })
    .where('created_at', '>=', spanOfMonth(month)[0])
    .where('id', '>', Math.max(0, ...paidMonths.map(({ last_payment_id }) => last_payment_id)));
  return sumIn(entries, 'amount');
}

export async function figuresOf(db: Knex, period: PayMonth, now: number): Promise<MemberPay> {
  const { member, month, paid, paidMonths } = period;
  const earned = await commissionIn(db, period)
    .sum({ amount: 'amount_paise' })
    .sum({ sold: 'base_paise' })
    .select(db.raw('sum(case when target_month is null then base_paise end) as products'))
    .first();
  const moved: { kind: string; amount: number }[] = await paymentsIn(db, period)
    .select('kind')
    .sum({ amount: 'amount' })
    .groupBy('kind');
  const movedAs = (kind: string): number => totalOf(moved.filter((each) => each.kind === kind));

  const parts = {
    salary: paid?.salary ?? (wasOnTeam(period) ? (member.salary ?? 0) : 0),
    commission_paise: Number(earned.amount),
    advances: -movedAs('salary_advance'),
    brought_forward: sumOf(
      paidMonths.filter(({ carried_to }) => carried_to === month).map(({ carried }) => carried),
    ),
    tips_owed: paid?.tips_owed ?? (await tipsOwedFor(db, period)),
  };
  return {
    ...parts,
    ...sumPay(parts),
    staff_id: member.id,
    salon_id: member.salon_id,
    name: member.name,
    has_left: member.deleted_at !== null,
    month,
    services_paise: Number(earned.sold) - Number(earned.products),
    products_paise: Number(earned.products),
    salary_entered: paid ? 0 : Math.max(0, -(await salaryEnteredFor(db, period))),
    tips: movedAs('tip'),
    tips_given: -movedAs('tip_payout'),
    paid: paid ? { at: isoOf(paid.created_at), method: paid.method } : null,
    can_pay: !paid && month <= monthAt(now),
  };
}

/** One member's month in figures. */
export async function memberPayOf(
  db: Knex,
  member: MemberRow,
  month: string,
  now: number,
): Promise<MemberPay> {
  return figuresOf(db, await payMonthOf(db, member, month), now);
}

export async function teamPayOf(
  db: Knex,
  salon_id: number,
  month: string,
  now: number,
): Promise<MemberPay[]> {
  const team: MemberPay[] = [];
  for (const member of await MemberRow.query(db).where({ salon_id }).orderBy('id')) {
    const period = await payMonthOf(db, member, month);
    const pay = await figuresOf(db, period, now);
    const { paid, commission_paise, tips, tips_given, advances, brought_forward, to_pay } = pay;
    const hasMoney = [paid, commission_paise, tips, tips_given, advances, brought_forward, to_pay].some(
      Boolean,
    );
    if (hasMoney || wasOnTeam(period)) team.push(pay);
  }
  return team;
}
