import { paths, type Suggestion } from '@nikhaar/contract';
import {
  Button,
  color,
  controlStyles,
  Muted,
  media,
  radius,
  selectArrow,
  shadow,
  useT,
} from '@nikhaar/shared-ui';
import { MapPin, Scissors, Search } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useId, useRef } from 'react';
import { useNavigate } from 'react-router';
import { styled } from 'styled-components';
import { ALL, CityOptions, ServiceOptions } from '../search/search-options';
import { filtersOf, SuggestInput } from '../search/suggest-input';

const Form = styled.form`
  display: grid;
  gap: 10px;
  padding: 16px;
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.raised};

  button {
    min-height: 48px;
  }

  ${media.tablet} {
    grid-template-columns: repeat(4, minmax(0, 1fr));

    > div {
      grid-column: span 2;
    }

    > div:last-of-type {
      grid-column: span 3;
    }
  }

  ${media.desktop} {
    width: min(560px, 52%);
  }
`;

const Control = styled.div`
  position: relative;
  min-width: 0;

  svg {
    position: absolute;
    top: 15px;
    left: 14px;
    color: ${color.rani};
    pointer-events: none;
  }

  input,
  select {
    ${controlStyles}
    padding-left: 40px;
  }

  select {
    ${selectArrow}
  }

  /* Only a prompt's colour hangs on this. */
  @supports selector(:has(*)) {
    select:has([hidden]:checked) {
      color: ${color.muted};
    }
  }

  option,
  optgroup {
    color: ${color.ink};
  }
`;

const Hint = styled(Muted)`
  ${media.tablet} {
    grid-area: 3 / 1 / auto / -1;
  }
`;

const Submit = styled(Button)`
  padding-inline: 8px;
`;

export function HeroSearch(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const hintId = useId();
  const form = useRef<HTMLFormElement>(null);

  function search(picked: Record<string, string | undefined> = {}): void {
    const fields = { ...Object.fromEntries(new FormData(form.current ?? undefined)), ...picked };
    const typed = (name: string): string => String(fields[name] ?? '').trim();
    const chosen = (name: string): string => (typed(name) === ALL ? '' : typed(name).toLowerCase());
    void navigate(
      paths.findSalons({ city: chosen('city'), service: chosen('service'), search: typed('search') }),
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    search();
  }

  function pick(suggestion: Suggestion): void {
    if (suggestion.salon_id) void navigate(paths.salon(suggestion.salon_id));
    else search(filtersOf(suggestion));
  }

  // The action makes the form work on a slow phone, before the scripts arrive.
  return (
    <Form ref={form} role="search" action={paths.findSalons()} onSubmit={submit}>
      <Control>
        <MapPin size={18} />
        <select name="city" aria-label={t('City')} defaultValue="">
          <option value="" hidden>
            {t('Select city')}
          </option>
          <CityOptions />
        </select>
      </Control>
      <Control>
        <Scissors size={18} />
        <select name="service" aria-label={t('Service')} defaultValue="">
          <option value="" hidden>
            {t('Select service')}
          </option>
          <ServiceOptions />
        </select>
      </Control>
      <Control>
        <Search size={18} />
        <SuggestInput aria-label={t('Salon or area')} aria-describedby={hintId} onPick={pick} />
      </Control>
      <Hint id={hintId}>{t('Or try “haircut in Pune tomorrow evening”.')}</Hint>
      <Submit type="submit">{t('Find Salons')}</Submit>
    </Form>
  );
}
