import { randomBytes } from 'node:crypto';
import { DAY_MS, DEPOSIT_HOLD_MINUTES, type DepositQuote, formatRupees, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { newCode } from '../../platform/code';
import type { Config } from '../../platform/config/config';
import { countOf } from '../../platform/db/page';
import { conflict, phrase } from '../../platform/http/refusals';
import type { Quote } from '../../schedule/steps';
import type { Actor, UserRow } from '../identity';
import { linkedClientIds, type SalonRow } from '../salon';
import { quotedTotalOf, type VisitRow } from '../visits';
import { DepositRow } from './deposit-rows';
import { type Shared, tell } from './load';
import { gatewayOf } from './razorpay/keys';
import { asksAny, chargeOn, rulesOf, usualDeposit } from './rules';

export const HOLD_MS = DEPOSIT_HOLD_MINUTES * MINUTE_MS;
const NO_SHOWS_COUNT_FOR_MS = 365 * DAY_MS;

interface Question {
  salon: SalonRow;
  quotes: readonly Quote[];
  user: UserRow | null;
  config: Config;
  now: number;
}

export interface Terms extends DepositQuote {
  by_gateway: boolean;
}

/** The desk's bookings count only once the account is linked to their client: anybody can type a name and a phone. */
async function countNoShows(db: Knex, salon_id: number, user: UserRow, now: number): Promise<number> {
  const clientIds = await linkedClientIds(db, user);
  return countOf(
    db('appointments')
      .where({ salon_id, status: 'no_show' })
      .where('starts_at', '>', now - NO_SHOWS_COUNT_FOR_MS)
      .where((own) =>
        own
          .where('customer_id', user.id)
          .orWhere((linked) => linked.whereNull('customer_id').whereIn('client_id', clientIds)),
      ),
  );
}

/** A salon that has no way to be paid asks for nothing. */
export async function quoteDeposit(db: Knex, { salon, quotes, user, config, now }: Question): Promise<Terms> {
  const none = {
    amount: 0,
    for_no_shows: false,
    notice_minutes: salon.cancel_cutoff_minutes,
    by_gateway: false,
  };
  const rules = await rulesOf(db, salon.id);
  if (!asksAny(rules)) return none;
  const by_gateway = Boolean(await gatewayOf(db, config, salon.id));
  if (!by_gateway && !salon.upi_id) return none;

  const { no_shows } = rules;
  const hasMissed = user && no_shows && (await countNoShows(db, salon.id, user, now)) >= no_shows.count;
  const usual = usualDeposit(rules, quotes);
  const amount = Math.max(usual, hasMissed ? chargeOn(quotedTotalOf(quotes), no_shows) : 0);
  if (amount === 0) return none;
  const notice_minutes = Math.max(salon.cancel_cutoff_minutes, rules.notice_hours * 60);
  return { amount, for_no_shows: amount > usual, notice_minutes, by_gateway };
}

export function refuseChangedDeposit(expected: number | undefined, { amount }: Terms): void {
  if (expected === undefined || expected === amount) return;
  const message = phrase('The deposit is now {amount}. Please check it and confirm again.', {
    amount: formatRupees(amount),
  });
  throw conflict('deposit_changed', message, 'expected_deposit');
}

/**
 * What a new visit freezes of the terms, with its `share` of the amount. The notice becomes its cut-off, so that
 * nobody can move a visit away at the last minute and then cancel it in time.
 */
export function depositColumns(
  terms: Terms,
  share: number,
  now: number,
): Partial<Pick<VisitRow, 'status' | 'cutoff_minutes' | 'deposit_amount' | 'deposit_due_at'>> {
  if (terms.amount === 0) return {};
  return {
    status: 'pending',
    cutoff_minutes: terms.notice_minutes,
    deposit_amount: share,
    deposit_due_at: now + HOLD_MS,
  };
}

/** Takes new visits of one customer at one salon, which were stored with `depositColumns`. */
export async function askDeposit(
  trx: Knex,
  visits: Shared['visits'],
  { amount, by_gateway, wasShown }: Terms & { wasShown: boolean },
  actor: Actor,
): Promise<void> {
  if (amount === 0) return;
  const [{ salon, customer_id, deposit_due_at }] = visits;
  const deposit = await DepositRow.query(trx).insert({
    salon_id: salon.id,
    customer_id: customer_id as number,
    code: `D${newCode(11)}`,
    token: randomBytes(16).toString('hex'),
    amount,
    status: 'awaited',
    due_at: deposit_due_at,
    upi_id: salon.upi_id,
    by_gateway,
    created_at: actor.now,
  });
  for (const visit of visits) await visit.$query(trx).patch({ deposit_id: deposit.id });
  await tell(trx, { deposit, visits }, wasShown ? 'due' : 'unseen', actor);
}
