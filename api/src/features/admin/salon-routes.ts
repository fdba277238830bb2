import {
  type AdminSalon,
  type ApiError,
  cityName,
  fold,
  isoOf,
  type ListingStatus,
  listAdminSalons,
  setSalonApproval,
  setSalonSuspension,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { contains } from '../../platform/db/dialect';
import { pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { conflict } from '../../platform/http/refusals';
import { presentUser, systemActor, UserRow } from '../identity';
import { tellOfListing } from '../notifications';
import { findSalon, isPremium, presentSalon, presentSalons, SalonRow, unlistSalon } from '../salon';
import { countUpcoming, upcomingAt } from '../visits';
import { recordAction } from './actions';
import { refuseSuspendedOwner } from './owner-suspension';

const STATES: Record<ListingStatus, string> = {
  pending: 'is awaiting approval',
  approved: 'is listed',
  rejected: 'was turned down',
  suspended: 'is suspended',
  closed: 'was closed down by its owner',
};

function wrongStatus({ listing_status }: SalonRow, attempt: string): ApiError {
  return conflict('wrong_status', `This salon ${STATES[listing_status]}, so it cannot be ${attempt}`);
}

async function presentForAdmin(db: Knex, salons: SalonRow[], now: number): Promise<AdminSalon[]> {
  const ids = salons.map((salon) => salon.id);
  const owners = await UserRow.query(db)
    .findByIds(salons.map((salon) => salon.owner_id))
    .whereNull('closed_at');
  const upcoming: { salon_id: number; visits: number }[] = await db('appointments')
    .whereIn('salon_id', ids)
    .modify(upcomingAt(now))
    .select('salon_id', db.raw('count(*) as visits'))
    .groupBy('salon_id');

  const premiumEnds = new Map(
    salons
      .filter((salon) => isPremium(salon, now))
      .map((salon) => [salon.id, isoOf(Number(salon.premium_until))]),
  );

  return (await presentSalons(db, salons, now)).map((salon) => ({
    ...salon,
    owner: owners.filter((owner) => owner.id === salon.owner_id).map(presentUser)[0] ?? null,
    upcoming_visits: upcoming.find((row) => row.salon_id === salon.id)?.visits ?? 0,
    premium_until: premiumEnds.get(salon.id) ?? null,
  }));
}

export const adminSalonRoutes: Route[] = [
  handle(listAdminSalons, async ({ db, query, now }) => {
    const salons = SalonRow.query(db).orderBy('id', query.status === 'pending' ? 'asc' : 'desc');
    if (query.status) salons.where('listing_status', query.status);
    if (query.search) {
      const key = fold(query.search);
      const city = fold(cityName(query.search));
      const owners = db('users')
        .select('id')
        .whereNull('closed_at')
        .whereRaw(...contains('users.email', key));
      salons.where((any) =>
        any
          .whereRaw(...contains('name_key', key))
          .orWhereRaw(...contains('city_key', city))
          .orWhereIn('owner_id', owners),
      );
    }
    const { items, total } = await pageOf(salons, query, (salon) => salon);
    return { items: await presentForAdmin(db, items, now), total };
  }),

  handle(setSalonApproval, (scope) =>
    transact(scope.db, { salonId: scope.params.id }, async (trx) => {
      const { body, now } = scope;
      const salon = await findSalon(trx, scope.params.id);
      const was = salon.listing_status;
      if (was === 'suspended' || was === 'closed') {
        throw wrongStatus(salon, body.approved ? 'approved' : 'turned down');
      }

      if (body.approved) await refuseSuspendedOwner(trx, salon);

      const status = body.approved ? 'approved' : 'rejected';
      const note = body.approved ? null : (body.reason ?? null);
      if (was !== status || note !== salon.listing_note) {
        let cancelled = 0;
        // A salon that was not listed has only its desk's own bookings, and keeps them.
        if (was === 'approved' && status === 'rejected') {
          cancelled = await countUpcoming(trx, { salon_id: salon.id }, now);
          await unlistSalon(trx, salon, { status, note }, systemActor(scope));
        } else await salon.$query(trx).patch({ listing_status: status, listing_note: note });
        await recordAction(trx, scope, body.approved ? 'approve' : 'turn_down', 'salon');
        const kind = body.approved ? 'salon_approved' : 'salon_turned_down';
        await tellOfListing(trx, salon, { kind, cancelled }, now);
      }
      return presentSalon(trx, salon, now);
    }),
  ),

  handle(setSalonSuspension, (scope) =>
    transact(scope.db, { salonId: scope.params.id }, async (trx) => {
      const { body, now } = scope;
      const salon = await findSalon(trx, scope.params.id);
      const was = salon.listing_status;
      // Reinstating lists a salon, so allowing any other status here would be a way round approval.
      if (was !== 'approved' && was !== 'suspended') {
        throw wrongStatus(salon, body.suspended ? 'suspended' : 'reinstated');
      }

      if (body.suspended && was === 'approved') {
        const unlisting = { status: 'suspended', note: body.reason } as const;
        const cancelled = await countUpcoming(trx, { salon_id: salon.id }, now);
        await unlistSalon(trx, salon, unlisting, systemActor(scope));
        await recordAction(trx, scope, 'suspend', 'salon');
        await tellOfListing(trx, salon, { kind: 'salon_suspended', cancelled }, now);
      } else if (!body.suspended && was === 'suspended') {
        await refuseSuspendedOwner(trx, salon);
        await salon.$query(trx).patch({ listing_status: 'approved', listing_note: null });
        await recordAction(trx, scope, 'reinstate', 'salon');
        await tellOfListing(trx, salon, { kind: 'salon_reinstated' }, now);
      }
      return presentSalon(trx, salon, now);
    }),
  ),
];
