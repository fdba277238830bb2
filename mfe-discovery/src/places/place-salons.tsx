import { findSalons, type Place, paths, type SalonSearchInput } from '@nikhaar/contract';
import {
  ButtonLink,
  Container,
  color,
  ErrorState,
  formatRupees,
  Lead,
  PageSpinner,
  PageTitle,
  Pagination,
  Sections,
  size,
  TextLink,
  text,
  useT,
} from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta, SalonCard } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { GLIMPSE } from '../booking/free-time-links';
import { PER_PAGE } from '../listing/filters';
import { MatchedService } from '../listing/matched-service';
import { salonShareImage } from '../salon/sharing/share-image';
import { CityLinks, PlaceLinks } from './place-links';

const FIRST_ROW = 3;

const Band = styled.header`
  margin-bottom: 32px;
  padding-block: ${size.gutter} 32px;
  background: ${color.sand};

  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    color: ${color.muted};
    font-size: ${text.small};
  }

  h1 {
    margin-block: 8px;
  }

  h1 + p {
    max-width: 64ch;
    margin-bottom: 20px;
  }
`;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  gap: ${size.gutter};
`;

export interface Shown {
  place: Place;
  service?: Place['services'][number];
  page: number;
}

export function searchOf({ place, service, page }: Shown): { query: SalonSearchInput } {
  return { query: { city: place.city, service: service?.name, page, per_page: PER_PAGE } };
}

export function PlaceSalons(shown: Shown): ReactNode {
  const t = useT();
  const { place, service, page } = shown;
  const { city } = place;
  const inCity = { city: t(city) };
  const { data, error, refetch } = useQuery({ ...apiQuery(findSalons, searchOf(shown)), ...GLIMPSE });

  const heading = service
    ? t('{service} in {city}', { ...inCity, service: t(service.name) })
    : t('Salons and Spas in {city}', inCity);
  const salons = data
    ? t('{count, plural, one {# salon} other {# salons}}', { count: data.total })
    : t('salons');
  const summary = service
    ? t(
        'Book {service} appointments at {salons} in {city}, from {amount}. See prices, reviews and free times, and pay at the salon.',
        {
          ...inCity,
          service: t(service.name).toLowerCase(),
          salons,
          amount: formatRupees(service.lowest_price),
        },
      )
    : t('Book online at {salons} in {city}. See prices, reviews and free times, and pay at the salon.', {
        ...inCity,
        salons,
      });
  const [best] = data?.items ?? [];

  return (
    <Sections>
      <PageMeta
        title={page > 1 ? t('{heading}, Page {page}', { heading, page }) : heading}
        description={summary}
        canonical={paths.salonsIn(city, service?.name, page)}
        image={best && salonShareImage(best)}
      />
      <div>
        <Band>
          <Container>
            <nav aria-label={t('Breadcrumb')}>
              <TextLink to={paths.findSalons()}>{t('All salons')}</TextLink>
              <span aria-hidden>/</span>
              {service && (
                <>
                  <TextLink to={paths.salonsIn(city)}>{t(city)}</TextLink>
                  <span aria-hidden>/</span>
                </>
              )}
              <span aria-current="page">{t(service?.name ?? city)}</span>
            </nav>
            <PageTitle>{heading}</PageTitle>
            <Lead>{summary}</Lead>
            <ButtonLink
              to={paths.findSalons({ city: city.toLowerCase(), service: service?.name.toLowerCase() })}
            >
              <CalendarSearch />
              {t('Filter by Day and Price')}
            </ButtonLink>
          </Container>
        </Band>
        <Container as="section" aria-label={t('Salons')}>
          {!data &&
            (error ? (
              <ErrorState title={t('The salons did not load')} error={error} onRetry={refetch} />
            ) : (
              <PageSpinner />
            ))}
          <Grid>
            {data?.items.map((salon, index) => (
              <SalonCard key={salon.id} salon={salon} titleAs="h2" eager={index < FIRST_ROW}>
                <MatchedService salon={salon} />
              </SalonCard>
            ))}
          </Grid>
          <Pagination page={page} perPage={PER_PAGE} total={data?.total ?? 0} />
        </Container>
      </div>
      <PlaceLinks
        title={t(service ? 'More Services in {city}' : 'Services in {city}', inCity)}
        links={place.services
          .filter(({ name }) => name !== service?.name)
          .map(({ name, lowest_price }) => ({
            label: t(name),
            note: t.price(lowest_price, true),
            to: paths.salonsIn(city, name),
          }))}
      />
      <CityLinks title={t('Other Cities')} except={city} />
    </Sections>
  );
}
