import {
  type CalendarFeed,
  createCalendarFeed,
  isoOf,
  listCalendarFeeds,
  readCalendarFeed,
  revokeCalendarFeed,
} from '@nikhaar/contract';
import { hashOf } from '../../platform/hash';
import { handle, type Route } from '../../platform/http/handle';
import { invalid, notFound } from '../../platform/http/refusals';
import { linkTokenOf, once } from '../../platform/http/request-key';
import { changeSalon, findSalon, salonFor, teamOf } from '../salon';
import { feedOf } from './feed';
import { CalendarFeedRow } from './feed-row';

function presentFeed({ id, staff_id, created_at }: CalendarFeedRow): CalendarFeed {
  return { id, staff_id, created_at: isoOf(created_at) };
}

export const feedRoutes: Route[] = [
  handle(listCalendarFeeds, async ({ db, user, params }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    return (await CalendarFeedRow.query(db).where('salon_id', salon.id).orderBy('id')).map(presentFeed);
  }),

  handle(createCalendarFeed, ({ params, body, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      const whose = { salon_id: salon.id, staff_id: body.staff_id ?? null };
      if (whose.staff_id && !(await teamOf(trx, salon.id).findById(whose.staff_id))) {
        throw invalid('staff_id', 'That person is not on this team');
      }
      const token = linkTokenOf(scope);
      const link = { token_hash: hashOf(token) };
      async function replace(): Promise<CalendarFeedRow> {
        await CalendarFeedRow.query(trx).delete().where(whose);
        return CalendarFeedRow.query(trx).insert({ ...whose, ...link, created_at: now });
      }
      const feed = await once(trx, scope.requestKey, replace, (id) =>
        CalendarFeedRow.query(trx).patchAndFetchById(id, link),
      );
      return { ...presentFeed(feed), token };
    }),
  ),

  handle(revokeCalendarFeed, async ({ params, ...scope }) => {
    const feed = await CalendarFeedRow.query(scope.db).findById(params.id);
    if (!feed) throw notFound('Calendar');
    await changeSalon(scope, feed.salon_id, async (trx) => feed.$query(trx).delete());
  }),

  handle(readCalendarFeed, async ({ db, params, now }) => {
    const feed = await CalendarFeedRow.query(db).findOne({ token_hash: hashOf(params.token) });
    if (!feed) throw notFound('Calendar');
    const salon = await findSalon(db, feed.salon_id);
    const member = feed.staff_id ? await teamOf(db, salon.id).findById(feed.staff_id) : undefined;
    const hasOwner = await db('users')
      .where({ id: salon.owner_id, suspended_at: null, closed_at: null })
      .first('id');
    if (!hasOwner || salon.listing_status === 'closed' || (feed.staff_id && !member))
      throw notFound('Calendar');
    return { name: 'diary.ics', content: Buffer.from(await feedOf(db, salon, member, now)) };
  }),
];
