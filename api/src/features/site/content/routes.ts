import { getContent } from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';

export const contentRoutes: Route[] = [
  handle(getContent, async ({ db, config: { content } }) => {
    const named = content.success_stories.flatMap((story) => story.salon_id ?? []);
    const listed = await db('salons').whereIn('id', named).where('listing_status', 'approved').pluck('id');
    return {
      ...content,
      // A story outlives its salon's listing, and must not link to a page that is gone.
      success_stories: content.success_stories.map((story) =>
        listed.includes(story.salon_id) ? story : { ...story, salon_id: undefined },
      ),
      press: content.press.toSorted((a, b) => b.date.localeCompare(a.date)),
    };
  }),
];
