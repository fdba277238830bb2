import { cityName, getPlace, getSitemap, slugOf } from '@nikhaar/contract';
import { handle, type Route } from '../../http/handle';
import { notFound } from '../../http/refusals';
import { currentCatalogue } from '../discovery/catalogue';
import { listedCities, placeOf } from './places';

export const sitemapRoutes: Route[] = [
  handle(getPlace, async ({ db, params }) => {
    const slugs = [params.city, cityName(params.city.replaceAll('-', ' '))].map(slugOf);
    const catalogue = await currentCatalogue(db);
    const city = listedCities(catalogue).find(({ slug }) => slugs.includes(slug));
    if (!city) throw notFound('City');
    return placeOf(catalogue, city);
  }),

  handle(getSitemap, async ({ db }) => {
    const catalogue = await currentCatalogue(db);
    return {
      places: listedCities(catalogue).map((city) => placeOf(catalogue, city)),
      salon_ids: catalogue.listings.map(({ id }) => id),
    };
  }),
];
