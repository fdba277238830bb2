import { paths, SERVICES_WITH_PAGES } from '@nikhaar/contract';

interface Listing {
  city?: string;
  service?: string;
  page: number;
}

/** A search in one city repeats that city's own page, so search engines are sent there. */
export function canonicalOfListing({ city, service, page }: Listing): string {
  if (!city) return paths.findSalons({ service: service?.toLowerCase(), page: page > 1 ? page : undefined });
  const withPage = SERVICES_WITH_PAGES.find((name) => name === service);
  return paths.salonsIn(city, withPage, withPage === service ? page : 1);
}
