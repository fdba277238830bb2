import { addDays, type Day, daysFrom, paths, type Suggestion } from '@nikhaar/contract';
import { Button, color, media, radius, shadow, useT } from '@nikhaar/shared-ui';
import { Calendar, MapPin, Scissors, Search } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { useNavigate } from 'react-router';
import { styled } from 'styled-components';
import { ALL, CityOptions, ServiceOptions } from '../search/search-options';
import { filtersOf, SuggestInput } from '../search/suggest-input';
import { RESULTS_ID } from './results-toolbar';
import { SearchCell } from './search-cell';
import { useDraft } from './use-draft';
import { useEarlyChoices } from './use-early-choices';
import type { FilterControls } from './use-filters';
import { useReading } from './use-reading';
import { typedLabel } from './wording';

const DAYS_OFFERED = 30;

const Form = styled.form`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0 8px;
  padding: 4px 12px 12px;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.raised};

  ${media.belowDesktop} {
    > :nth-child(n + 3) {
      grid-column: span 2;
    }

    > button {
      min-height: 48px;
      margin-top: 4px;
    }
  }

  ${media.desktop} {
    grid-template-columns: 1fr 1.2fr 1fr 1.8fr auto;
    align-items: center;
    padding: 9px 10px 9px 18px;
    border-radius: ${radius.pill};
  }
`;

export function SearchBar({ today, filters, change }: FilterControls & { today: Day }): ReactNode {
  const t = useT();
  const { city, service, date } = filters;
  const navigate = useNavigate();
  const form = useEarlyChoices({ filters, change });
  const text = useDraft(filters.search ?? '', (search) => change({ search }));

  const { reading } = useReading(filters);

  const days = daysFrom(today, addDays(today, DAYS_OFFERED));
  if (date && !days.includes(date)) days.push(date);

  function pick(suggestion: Suggestion): void {
    text.drop();
    if (suggestion.salon_id) void navigate(paths.salon(suggestion.salon_id));
    else change(filtersOf(suggestion));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    text.flush();
    // On a phone the results are below the form, and behind the keyboard.
    const results = document.getElementById(RESULTS_ID);
    results?.focus({ preventScroll: true });
    if (results && results.getBoundingClientRect().top > innerHeight / 2)
      results.scrollIntoView({ behavior: 'smooth' });
  }

  return (
    <Form ref={form} role="search" onSubmit={submit}>
      <SearchCell label={t('City')} icon={MapPin}>
        {(id) => (
          <select
            id={id}
            name="city"
            value={city?.toLowerCase() ?? ALL}
            onChange={({ target }) => change({ city: chosen(target) })}
          >
            <CityOptions chosen={city} unset={typedLabel(t, reading, ['area', 'city'], today)} />
          </select>
        )}
      </SearchCell>
      <SearchCell label={t('Service')} icon={Scissors}>
        {(id) => (
          <select
            id={id}
            name="service"
            value={service?.toLowerCase() ?? ALL}
            onChange={({ target }) => change({ service: chosen(target) })}
          >
            <ServiceOptions chosen={service} unset={typedLabel(t, reading, ['service'], today)} />
          </select>
        )}
      </SearchCell>
      <SearchCell label={t('Day')} icon={Calendar}>
        {(id) => (
          <select
            id={id}
            name="date"
            value={date ?? ALL}
            onChange={({ target }) => change({ date: chosen(target) })}
          >
            <option value={ALL}>{typedLabel(t, reading, ['date', 'open_now'], today) ?? t('Any day')}</option>
            {days.map((day) => (
              <option key={day} value={day}>
                {t.relativeDay(day, today)}
              </option>
            ))}
          </select>
        )}
      </SearchCell>
      <SearchCell label={t('Salon or area')} icon={Search}>
        {(id) => (
          <SuggestInput
            id={id}
            city={city}
            placeholder={t('Or try “haircut in Pune tomorrow”')}
            onPick={pick}
            value={text.value}
            onChange={({ target }) => text.set(target.value)}
            onBlur={text.flush}
          />
        )}
      </SearchCell>
      <Button type="submit" size="large">
        <Search />
        {t('Find Salons')}
      </Button>
    </Form>
  );
}

function chosen({ value }: HTMLSelectElement): string | undefined {
  return value === ALL ? undefined : value;
}
