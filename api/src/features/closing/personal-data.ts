import { isoOf, visit as visitRecord } from '@nikhaar/contract';
import type { Knex } from 'knex';
import * as z from 'zod/mini';
import { loadInTurns } from '../../platform/db/batches';
import type { UserRow } from '../identity';
import { presentSecondFactor, presentSession, presentUser, sessionsOf } from '../identity';
import { ownedSalonIds, SalonRow } from '../salon';
import { historyOf, presentVisit, visitsWithParts } from '../visits';

type Row = Record<string, unknown>;

function withIsoInstants(row: Row): Row {
  const entries = Object.entries(row).map(([column, value]) =>
    column.endsWith('_at') && typeof value === 'number' ? [column, isoOf(value)] : [column, value],
  );
  return Object.fromEntries(entries);
}

async function rowsOf(query: PromiseLike<object[]>): Promise<Row[]> {
  return (await query).map((row) => withIsoInstants({ ...row }));
}

/** The named columns of a table's rows, each with its salon's name and the time it was made. */
function atSalons(db: Knex, table: string, ...columns: string[]): Knex.QueryBuilder {
  return db(table)
    .join('salons', 'salons.id', `${table}.salon_id`)
    .select(
      'salons.name as salon',
      ...['salon_id', ...columns, 'created_at'].map((name) => `${table}.${name}`),
    )
    .orderBy(`${table}.id`);
}

async function visitsOf(db: Knex, user: UserRow): Promise<Row[]> {
  const visits: Row[] = [];
  const all = db('appointments').where('customer_id', user.id).orderBy('id');
  for await (const batch of loadInTurns(all, (ids) => visitsWithParts(db).findByIds(ids).orderBy('id'), 50)) {
    for (const visit of batch) {
      const own = { visit, side: 'customer' } as const;
      visits.push({ ...z.parse(visitRecord, presentVisit(own)), history: await historyOf(db, own) });
    }
  }
  return visits;
}

function ownedSalons(db: Knex, user: UserRow): PromiseLike<SalonRow[]> {
  return SalonRow.query(db)
    .whereIn('id', ownedSalonIds(db, user))
    .select('id', 'name', 'description', 'address', 'locality', 'city', 'pin_code', 'latitude', 'longitude')
    .select('phone', 'email', 'website', 'upi_id', 'images', 'categories', 'amenities', 'business_hours')
    .select('listing_status', 'listing_note', 'created_at')
    .orderBy('id');
}

/**
 * What is stored about one person. Columns are named one by one, so that no secret and nothing about
 * anybody else gets in: a salon's team, clients and diary are not its owner's personal data.
 */
export async function personalData(db: Knex, user: UserRow, now: number): Promise<Row> {
  const { id, email, email_verified_at, google_subject, wants_email, wants_sms, referral_code } = user;
  const visitIds = db('appointments').select('id').where('customer_id', id);
  const reviewColumns = ['appointment_id', 'rating', 'comment', 'edited_at', 'reply', 'hidden_at'];

  return {
    exported_at: isoOf(now),
    account: withIsoInstants({
      ...presentUser(user),
      email_verified_at,
      google_subject,
      wants_email,
      wants_sms,
      wants_review_invitations: user.wants_review_invitations,
      referral_code,
    }),
    second_factor: await presentSecondFactor(db, user),
    sessions: (await sessionsOf(db, user, now)).map((session) => ({
      ...presentSession(session, user),
      expires_at: isoOf(session.expire),
    })),
    appointments: await visitsOf(db, user),
    payments: await rowsOf(
      atSalons(db, 'payments', 'appointment_id', 'kind', 'method', 'amount').whereIn(
        'appointment_id',
        visitIds,
      ),
    ),
    receipts: await rowsOf(
      atSalons(db, 'receipts', 'appointment_id', 'number', 'discount', 'total').whereIn(
        'appointment_id',
        visitIds,
      ),
    ),
    reviews: await rowsOf(atSalons(db, 'reviews', ...reviewColumns).where('customer_id', id)),
    favourites: await rowsOf(atSalons(db, 'favourites').where('user_id', id)),
    gift_cards: await rowsOf(
      atSalons(db, 'gift_cards', 'code', 'recipient', 'amount', 'balance', 'expires_at').where(
        'holder_id',
        id,
      ),
    ),
    credit: await rowsOf(atSalons(db, 'credit_entries', 'amount').where('user_id', id)),
    memberships: await rowsOf(atSalons(db, 'memberships', 'role').where('user_id', id)),
    salons: await rowsOf(ownedSalons(db, user)),
    notifications: await rowsOf(
      db('outbox')
        .select('kind', 'channel', 'recipient', 'status', 'sent_at')
        .where('user_id', id)
        .orderBy('id'),
    ),
    // Anybody can register with an address, so only a verified one claims what was sent from it.
    contact_messages: email_verified_at
      ? await rowsOf(db('contact_messages').select('name', 'topic', 'message', 'created_at').where({ email }))
      : [],
  };
}
