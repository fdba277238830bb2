import { addFavourite, listFavouriteIds, listFavourites, removeFavourite } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { pageOf } from '../../../platform/db/page';
import { transact } from '../../../platform/db/transaction';
import { handle, type Route } from '../../../platform/http/handle';
import type { UserRow } from '../../identity';
import { listedSalon, presentSalons, SalonRow } from '../../salon';
import { FavouriteRow } from './favourite-row';

/** A salon that is unlisted drops out of these, and comes back if it is listed again. */
function favouritesOf(db: Knex, user: UserRow): QueryBuilder<SalonRow> {
  return SalonRow.query(db)
    .join('favourites', 'favourites.salon_id', 'salons.id')
    .where({ 'favourites.user_id': user.id, listing_status: 'approved' })
    .orderBy('favourites.id', 'desc');
}

export const favouriteRoutes: Route[] = [
  handle(listFavourites, async ({ db, user, query, now }) => {
    const { items, total } = await pageOf(favouritesOf(db, user), query, (salon) => salon);
    return { items: await presentSalons(db, items, now), total };
  }),

  handle(listFavouriteIds, async ({ db, user }) =>
    (await favouritesOf(db, user).select('salons.id')).map((salon) => salon.id),
  ),

  handle(addFavourite, ({ db, user, params, now }) =>
    transact(db, { userId: user.id }, async (trx) => {
      const favourite = { user_id: user.id, salon_id: (await listedSalon(trx, params.id)).id };
      if (await FavouriteRow.query(trx).findOne(favourite)) return;
      await FavouriteRow.query(trx).insert({ ...favourite, created_at: now });
    }),
  ),

  handle(removeFavourite, async ({ db, user, params }) => {
    await FavouriteRow.query(db).delete().where({ user_id: user.id, salon_id: params.id });
  }),
];
