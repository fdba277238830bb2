import { type Booking, fold, formatRupees, type WayFound } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Config } from '../../../platform/config/config';
import type { Emit } from '../../../platform/events';
import { conflict, notAllowed, phrase } from '../../../platform/http/refusals';
import { askDeposit, depositColumns, quoteDeposit, refuseChangedDeposit } from '../../deposits';
import type { UserRow } from '../../identity';
import { codeChannelsOf, refuseIfClosed } from '../../identity';
import { clientOfAccount, listedSalon, quoteServices, type SalonRow } from '../../salon';
import type { VisitRow } from '../../visits';
import { insertVisit, quotedTotalOf, spanOf, worksOf } from '../../visits';
import { refuseOverlap, refuseTooMany } from './customer-limits';
import { placeOnline } from './place-online';

interface Order {
  user: UserRow;
  booking: Booking;
  foundBy?: WayFound | null;
  config: Config;
  now: number;
  emit: Emit;
}

export function refuseChangedPrice(expected: number | undefined, total: number): void {
  if (expected === undefined || expected === total) return;
  const message = phrase('The total is now {total}. Please check it and confirm again.', {
    total: formatRupees(total),
  });
  throw conflict('price_changed', message, 'expected_total');
}

/** Naming oneself is not booking for somebody else. */
export function otherName(user: UserRow, name: string | null | undefined): string | null {
  return name && fold(name) !== fold(user.name) ? name : null;
}

export async function salonOpenTo(
  trx: Knex,
  salonId: number,
  user: UserRow,
  config: Config,
): Promise<SalonRow> {
  await refuseIfClosed(trx, user);
  const salon = await listedSalon(trx, salonId);
  // A site that sends no codes cannot ask for one.
  if (salon.needs_verified_phone && !user.verified_phone && codeChannelsOf(config).length > 0)
    throw notAllowed('This salon asks you to verify your mobile number first', 'phone_unverified');
  return salon;
}

/** Books a customer's visit, and returns it with its parts. The caller holds the salon's lock and the customer's. */
export async function bookOnline(
  trx: Knex,
  { user, booking, foundBy, config, now, emit }: Order,
): Promise<VisitRow> {
  const salon = await salonOpenTo(trx, booking.salon_id, user, config);
  const quotes = booking.service_ids
    ? await quoteServices(trx, salon.id, booking.service_ids, 'service_ids')
    : await quoteServices(trx, salon.id, [booking.service_id as number], 'service_id');
  const actor = { side: 'customer', user, now, emit } as const;
  const wish = { staffId: booking.staff_id, gender: booking.staff_gender };
  const assignments = await placeOnline(trx, { salon, quotes, wish, startsAt: booking.date }, actor);

  refuseChangedPrice(booking.expected_total, quotedTotalOf(assignments));
  const deposit = await quoteDeposit(trx, { salon, quotes: worksOf(quotes, assignments), user, config, now });
  refuseChangedDeposit(booking.expected_deposit, deposit);

  const for_name = otherName(user, booking.for_name);
  const whoAndWhen = { customer_id: user.id, for_name, ...spanOf(assignments) };
  await refuseOverlap(trx, whoAndWhen);
  await refuseTooMany(trx, salon.id, user.id, now);

  const person = { account: user, name: for_name ?? user.name };
  const { client, name } = await clientOfAccount(trx, salon.id, person, now);
  const columns = {
    ...whoAndWhen,
    status: salon.auto_confirm ? 'confirmed' : 'pending',
    source: 'online',
    found_by: foundBy,
    client_name: name,
    note: booking.note,
    wanted_staff_id: wish.staffId,
    wanted_gender: wish.gender,
    ...depositColumns(deposit, deposit.amount, now),
  } as const;
  const visit = await insertVisit(trx, { salon, client, quotes, assignments, columns }, actor);
  await askDeposit(trx, [visit], { ...deposit, wasShown: booking.expected_deposit !== undefined }, actor);
  return visit;
}
