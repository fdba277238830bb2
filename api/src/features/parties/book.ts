import { fold, type PartyBooking, spread } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Config } from '../../platform/config/config';
import { invalid, phrase } from '../../platform/http/refusals';
import { otherName, refuseChangedPrice, refuseOverlap, refuseTooMany, salonOpenTo } from '../booking';
import { askDeposit, depositColumns, quoteDeposit, refuseChangedDeposit } from '../deposits';
import type { Actor, UserRow } from '../identity';
import { clientOfAccount, quoteServices } from '../salon';
import {
  bookingBegun,
  insertVisit,
  offersTo,
  quotedTotalOf,
  spanOf,
  type VisitRow,
  worksOf,
} from '../visits';
import { PartyRow } from './party-row';
import { dayOfDeadline, planAt } from './plan';
import type { Guest } from './present';

export async function quoteGuests(
  db: Knex,
  salonId: number,
  guests: PartyBooking['guests'],
): Promise<Guest[]> {
  const quoted: Guest[] = [];
  for (const [at, { name, service_ids }] of guests.entries()) {
    if (quoted.some((other) => fold(other.name) === fold(name)))
      throw invalid(
        `guests.${at}.name`,
        phrase('Two guests are called {name}. Add a surname or an initial to one.', { name }),
      );
    quoted.push({ name, quotes: await quoteServices(db, salonId, service_ids, `guests.${at}.service_ids`) });
  }
  return quoted;
}

/** Books every guest or none. The caller holds the salon's lock and the customer's. */
export async function insertParty(
  trx: Knex,
  { salonId, booking, config }: { salonId: number; booking: PartyBooking; config: Config },
  actor: Actor & { user: UserRow },
): Promise<PartyRow> {
  const { user, now, emit } = actor;
  const { ready_by, note } = booking;
  const salon = await salonOpenTo(trx, salonId, user, config);
  const guests = await quoteGuests(trx, salon.id, booking.guests);
  await refuseTooMany(trx, salon.id, user.id, now);

  await emit(trx, bookingBegun, { salonId, day: dayOfDeadline(ready_by), now });
  const ignored = { offerIds: await offersTo(trx, salon.id, { customer_id: user.id }) };
  const plan = await planAt(trx, {
    salon,
    quotes: guests.map(({ quotes }) => quotes),
    readyBy: ready_by,
    now,
    ignored,
    shown: booking.plan,
  });
  const planned = guests.map((guest, position) => ({
    ...guest,
    position,
    assignments: plan.assignments[position] ?? [],
  }));

  const works = planned.flatMap(({ quotes, assignments }) => worksOf(quotes, assignments));
  refuseChangedPrice(booking.expected_total, quotedTotalOf(works));
  const deposit = await quoteDeposit(trx, { salon, quotes: works, user, config, now });
  refuseChangedDeposit(booking.expected_deposit, deposit);
  const shares = spread(
    deposit.amount,
    planned.map(({ assignments }) => quotedTotalOf(assignments)),
  );

  const party = await PartyRow.query(trx).insert({ salon_id: salon.id, ready_by, created_at: now });
  const visits: VisitRow[] = [];
  // The earliest goes in last, since its message speaks for them all.
  planned.sort(
    (a, b) => spanOf(b.assignments).starts_at - spanOf(a.assignments).starts_at || b.position - a.position,
  );
  for (const { name, quotes, assignments, position } of planned) {
    const whoAndWhen = { customer_id: user.id, for_name: otherName(user, name), ...spanOf(assignments) };
    await refuseOverlap(trx, whoAndWhen);
    const known = await clientOfAccount(
      trx,
      salon.id,
      { account: user, name: whoAndWhen.for_name ?? user.name },
      now,
    );
    const columns = {
      ...whoAndWhen,
      ...{ party_id: party.id, party_position: position, client_name: known.name, note },
      status: salon.auto_confirm ? 'confirmed' : 'pending',
      source: 'online',
      ...depositColumns(deposit, shares[position] ?? 0, now),
    } as const;
    visits.unshift(
      await insertVisit(trx, { salon, client: known.client, quotes, assignments, columns }, actor),
    );
  }
  await askDeposit(
    trx,
    visits as [VisitRow],
    { ...deposit, wasShown: booking.expected_deposit !== undefined },
    actor,
  );
  return party;
}
