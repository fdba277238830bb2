import { cityName, getPlace, getSitemap, slugOf } from '@nikhaar/contract';
import { handle, type Route } from '../../http/handle';
import { notFound } from '../../http/refusals';
import { listedCities, placesOf } from './places';

export const sitemapRoutes: Route[] = [
  handle(getPlace, async ({ db, params }) => {
    const slugs = [params.city, cityName(params.city.replaceAll('-', ' '))].map(slugOf);
    const city = (await listedCities(db)).find(({ name }) => slugs.includes(slugOf(name)));
    const [place] = city ? await placesOf(db, [city]) : [];
    if (!place) throw notFound('City');
    return place;
  }),

  handle(getSitemap, async ({ db }) => ({
    places: await placesOf(db, await listedCities(db)),
    salon_ids: await db('salons').where('listing_status', 'approved').orderBy('id').pluck('id'),
  })),
];
