import {
  countOwnerVisits,
  DAY_MS,
  dayOf,
  instantAt,
  listMyVisits,
  listOwnerVisits,
  listSalonVisits,
  OPEN_STATUSES,
  type Page,
  type Visit,
  type VisitBucket,
  type VisitStatus,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { countOf, type Paging } from '../../platform/db/page';
import { handle, type Route } from '../../platform/http/handle';
import type { UserRow } from '../identity';
import { linkedClientIds, salonFor, salonIdsOf } from '../salon';
import { pageOfVisits } from './list';
import type { Side } from './load';
import { upcomingAt } from './upcoming';

type Visits = Knex.QueryBuilder;

interface Filter {
  bucket: VisitBucket;
  status?: VisitStatus;
}

function narrow(all: Visits, { bucket, status }: Filter, now: number): Visits {
  const visits = all.clone().where(status ? { status } : {});
  const midnight = instantAt(dayOf(now));
  switch (bucket) {
    case 'today':
      return visits.whereBetween('starts_at', [midnight, midnight + DAY_MS - 1]);
    case 'upcoming':
      return visits.modify(upcomingAt(now));
    case 'past':
      return visits.where((either) =>
        either.where('starts_at', '<=', now).orWhereNotIn('status', OPEN_STATUSES),
      );
    case 'all':
      return visits;
  }
}

function listOf(
  db: Knex,
  all: Visits,
  filter: Filter & Paging,
  side: Side,
  now: number,
): Promise<Page<Visit>> {
  const order = filter.bucket === 'past' ? 'desc' : 'asc';
  const visits = narrow(all, filter, now).orderBy('starts_at', order).orderBy('id', order);
  return pageOfVisits(db, visits, filter, side);
}

/** The ids of one salon where the user works, or of all of them. */
async function salonsInView(db: Knex, user: UserRow, salonId: number | undefined): Promise<number[]> {
  return salonId
    ? [(await salonFor(db, salonId, user, 'desk')).id]
    : salonIdsOf(db, user).clearSelect().pluck('salon_id');
}

/** Those that the account booked, and those that the desk booked for its linked clients. */
function visitsOf(db: Knex, user: UserRow, clientIds: number[]): Visits {
  return db('appointments').where((either) => {
    either.where('customer_id', user.id);
    if (clientIds.length > 0)
      either.orWhere((both) => both.whereIn('client_id', clientIds).whereNull('customer_id'));
  });
}

export const visitListRoutes: Route[] = [
  handle(listMyVisits, async ({ db, user, query, now }) =>
    listOf(db, visitsOf(db, user, await linkedClientIds(db, user)), query, 'customer', now),
  ),

  handle(listOwnerVisits, async ({ db, user, query, now }) =>
    listOf(
      db,
      db('appointments').whereIn('salon_id', await salonsInView(db, user, query.salon_id)),
      query,
      'salon',
      now,
    ),
  ),

  handle(listSalonVisits, async ({ db, user, params, query, now }) =>
    listOf(
      db,
      db('appointments').whereIn('salon_id', await salonsInView(db, user, params.id)),
      query,
      'salon',
      now,
    ),
  ),

  handle(countOwnerVisits, async ({ db, user, query: { salon_id, status }, now }) => {
    const visits = db('appointments').whereIn('salon_id', await salonsInView(db, user, salon_id));
    const count = (filter: Filter): Promise<number> => countOf(narrow(visits, filter, now));
    return {
      today: await count({ bucket: 'today', status }),
      upcoming: await count({ bucket: 'upcoming', status }),
      pending: await count({ bucket: 'all', status: 'pending' }),
      all: await count({ bucket: 'all', status }),
    };
  }),
];
