import { type Day, dayOf, findSalons, listCities, readSearch } from '@nikhaar/contract';
import { Container, color, media, PageTitle, size, useT } from '@nikhaar/shared-ui';
import { apiQuery, awaitOnServer } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { queryClientContext } from '@nikhaar/shared-ui/singleton';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type LoaderFunctionArgs, useLoaderData } from 'react-router';
import { styled } from 'styled-components';
import { GLIMPSE } from '../booking/free-time-links';
import { canonicalOfListing } from '../kit/place-address';
import { FilterSidebar } from './filter-panel';
import { lineSearchFor, readFilters, searchFor } from './filters';
import { useRememberSearch } from './last-search';
import { LineReading } from './line-reading';
import { Results } from './results';
import { ResultsToolbar } from './results-toolbar';
import { SearchBar } from './search-bar';
import { useFilters } from './use-filters';
import { headingFor } from './wording';

const Band = styled.div`
  padding-block: ${size.gutter} 28px;
  background: ${color.sand};

  h1 {
    margin-top: 8px;
  }

  h1 + p {
    margin-block: 6px 20px;
    color: ${color.muted};
  }
`;

const Columns = styled(Container)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 32px;
  padding-block: 20px ${size.section};

  ${media.desktop} {
    grid-template-columns: 232px minmax(0, 1fr);
    padding-top: 32px;
  }
`;

export async function loader({ context, request }: LoaderFunctionArgs): Promise<{ today: Day }> {
  const queryClient = context.get(queryClientContext);
  const today = dayOf(Date.now());
  const filters = readFilters(new URL(request.url).searchParams, today);
  const line = lineSearchFor(filters);
  await awaitOnServer(
    queryClient.prefetchQuery(apiQuery(listCities)),
    queryClient.prefetchQuery(apiQuery(findSalons, { query: searchFor(filters) })),
    ...(line.search ? [queryClient.prefetchQuery(apiQuery(readSearch, { query: line }))] : []),
  );
  return { today };
}

export function Component(): ReactNode {
  const t = useT();
  const { today } = useLoaderData<typeof loader>();
  const controls = useFilters(today);
  const { filters } = controls;
  useRememberSearch();
  const results = useQuery({
    ...apiQuery(findSalons, { query: searchFor(filters) }),
    ...GLIMPSE,
    placeholderData: keepPreviousData,
  });

  const reach = filters.city
    ? t('Compare prices, reviews and free times at salons and spas in {city}.', { city: t(filters.city) })
    : t('Compare prices, reviews and free times at salons and spas across India.');

  return (
    <>
      <PageMeta
        title={filters.service ? `${t(filters.service)}: ${headingFor(t, filters)}` : headingFor(t, filters)}
        description={reach}
        canonical={canonicalOfListing(filters)}
        noindex={results.data?.items.length === 0}
      />
      <Band>
        <Container>
          <PageTitle>{headingFor(t, filters)}</PageTitle>
          <p>{reach}</p>
          <SearchBar today={today} {...controls} />
        </Container>
      </Band>
      <Columns>
        <FilterSidebar {...controls} />
        <section aria-label={t('Results')}>
          <ResultsToolbar total={results.data?.total} {...controls} />
          <LineReading today={today} {...controls} />
          <Results results={results} {...controls} />
        </section>
      </Columns>
    </>
  );
}
