import { findName, listCities, PARTY_SERVICES, paths } from '@nikhaar/contract';
import { Container, ErrorState, Muted, PageSpinner, PageTitle, SelectField, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { DeadlineFields, instantOfDeadline, PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { Step } from '../book/step';
import { GuestsStep } from './guests-step';
import { Column, Columns, Heading } from './layout';
import { ReadySalons } from './ready-salons';
import { useWishes } from './use-wishes';

function Search({ cities }: { cities: string[] }): ReactNode {
  const t = useT();
  const wishes = useWishes((id) => id < PARTY_SERVICES.length);
  const city = findName(cities, wishes.city);
  const ready_by = instantOfDeadline(wishes);
  const guests = wishes.guests.map(({ ids }) => ({
    services: ids.flatMap((id) => PARTY_SERVICES[id] ?? []),
  }));
  const search = city && ready_by && guests.length > 0 && { city, ready_by, guests };

  return (
    <Columns>
      <Column>
        <Step number={1} title={t('Where and When')}>
          <SelectField
            label={t('City')}
            value={city ?? ''}
            onChange={({ target }) => wishes.change({ city: target.value })}
          >
            <option value="" hidden>
              {t('Select city')}
            </option>
            {cities.map((name) => (
              <option key={name} value={name}>
                {t(name)}
              </option>
            ))}
          </SelectField>
          <DeadlineFields deadline={wishes} onChange={({ date, by }) => wishes.change({ date, by })} />
        </Step>
        <GuestsStep wishes={wishes} offers={PARTY_SERVICES.map((name, id) => ({ id, name: t(name) }))} />
      </Column>
      <Column>
        <Step number={3} title={t('Salons That Can')}>
          {search ? (
            <ReadySalons key={JSON.stringify(search)} search={search} choice={wishes.choice} />
          ) : (
            <Muted>{t('Pick a city and add your guests. We check each salon’s real diary.')}</Muted>
          )}
        </Step>
      </Column>
    </Columns>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const { data: cities, error, refetch } = useQuery(apiQuery(listCities));
  // The form starts from today's date and from the names in this tab, which the server does not have.
  const [isInBrowser, setInBrowser] = useState(false);
  useEffect(() => setInBrowser(true), []);
  const title = t('Have the Whole Party Ready on Time');
  const summary = t(
    'Tell us who needs what, and by when. We find the salons that can have everybody ready, each with its total.',
  );
  const waiting = error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;

  return (
    <Container>
      <PageMeta title={title} description={summary} canonical={paths.readyBy()} />
      <Heading>
        <PageTitle>{title}</PageTitle>
        <Muted>{summary}</Muted>
      </Heading>
      {cities && isInBrowser ? <Search cities={cities} /> : waiting}
    </Container>
  );
}
