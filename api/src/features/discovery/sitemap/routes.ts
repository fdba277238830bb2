import { cityName, getPlace, getSitemap, slugOf } from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { notFound } from '../../../platform/http/refusals';
import { meterFor } from '../../../platform/throttle/effort';
import { currentCatalogue } from '../catalogue/catalogue';
import { listedCities, placeOf } from './places';

/** In the units of `Meter`, with the XML that the web server makes of them. */
const ADDRESSES_IN_A_UNIT = 100;

export const sitemapRoutes: Route[] = [
  handle(getPlace, async ({ db, params }) => {
    const slugs = [params.city, cityName(params.city.replaceAll('-', ' '))].map(slugOf);
    const catalogue = await currentCatalogue(db);
    const city = listedCities(catalogue).find(({ slug }) => slugs.includes(slug));
    if (!city) throw notFound('City');
    return placeOf(city);
  }),

  handle(getSitemap, async (scope) => {
    const catalogue = await currentCatalogue(scope.db);
    (await meterFor(scope))(1 + catalogue.listings.length / ADDRESSES_IN_A_UNIT);
    return {
      places: listedCities(catalogue).map(placeOf),
      salon_ids: catalogue.listings.map(({ id }) => id),
    };
  }),
];
