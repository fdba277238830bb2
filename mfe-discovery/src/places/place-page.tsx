import { findSalons, getPlace, listCities, type Place, paths, slugOf } from '@nikhaar/contract';
import { ButtonLink, EmptyState, ErrorState, PageSpinner, pageIn, Sections, useT } from '@nikhaar/shared-ui';
import { apiQuery, apiQueryOrNull, awaitOnServer } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { queryClientContext } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  data,
  type LoaderFunctionArgs,
  type Params,
  redirect,
  useParams,
  useSearchParams,
} from 'react-router';
import { CityLinks } from './place-links';
import { PlaceSalons, type Shown, searchOf } from './place-salons';

function inputOf({ city = '' }: Params): { params: { city: string } } {
  return { params: { city: slugOf(city.slice(0, 100)) } };
}

/** Nothing when the address names a service that nobody in the city offers. */
function shownAt(place: Place, params: Params, query: URLSearchParams): Shown | undefined {
  const service = place.services.find(({ name }) => slugOf(name) === params.service?.toLowerCase());
  return params.service && !service ? undefined : { place, service, page: pageIn(query) };
}

export async function loader({ context, params, request }: LoaderFunctionArgs): Promise<unknown> {
  const queryClient = context.get(queryClientContext);
  const [place] = await Promise.all([
    // The page itself shows a failure, with a way to retry.
    queryClient.ensureQueryData(apiQueryOrNull(getPlace, inputOf(params))).catch(() => undefined),
    awaitOnServer(queryClient.prefetchQuery(apiQuery(listCities))),
  ]);
  const shown = place && shownAt(place, params, new URL(request.url).searchParams);
  if (!shown) return data(null, { status: place === undefined ? 503 : 404 });

  const salons = await queryClient
    .ensureQueryData(apiQuery(findSalons, searchOf(shown)))
    .catch(() => undefined);
  if (shown.page > 1 && salons?.items.length === 0)
    return redirect(paths.salonsIn(shown.place.city, shown.service?.name));
  return data(null, { status: salons ? 200 : 503 });
}

export function Component(): ReactNode {
  const t = useT();
  const params = useParams();
  const [query] = useSearchParams();
  const { data: place, error, refetch } = useQuery(apiQueryOrNull(getPlace, inputOf(params)));
  const shown = place && shownAt(place, params, query);
  if (shown) return <PlaceSalons {...shown} />;

  return (
    <Sections>
      <PageMeta title={t('Salons')} noindex={place !== undefined} />
      {place !== undefined ? (
        <EmptyState
          titleAs="h1"
          title={t('No Salons Here Yet')}
          text={
            place
              ? t('No salon in {city} lists that service.', { city: t(place.city) })
              : t('No salon is listed in that city.')
          }
        >
          <ButtonLink to={place ? paths.salonsIn(place.city) : paths.findSalons()}>
            {place ? t('All Salons in {city}', { city: t(place.city) }) : t('Browse All Salons')}
          </ButtonLink>
        </EmptyState>
      ) : error ? (
        <ErrorState titleAs="h1" title={t('The salons did not load')} error={error} onRetry={refetch} />
      ) : (
        <PageSpinner />
      )}
      <CityLinks title={t('Salons by City')} />
    </Sections>
  );
}
