import { Button, color, controlStyles, media, paths, radius, selectArrow, shadow } from '@nikhaar/shared-ui';
import { MapPin, Scissors, Search } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { useNavigate } from 'react-router';
import { styled } from 'styled-components';
import { ALL, CityOptions, ServiceOptions } from '../search/search-options';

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

  select:has([hidden]:checked) {
    color: ${color.muted};
  }

  option,
  optgroup {
    color: ${color.ink};
  }
`;

const Submit = styled(Button)`
  padding-inline: 8px;
`;

export function HeroSearch(): ReactNode {
  const navigate = useNavigate();

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = (name: string): string => String(form.get(name) ?? '').trim();
    const chosen = (name: string): string => (typed(name) === ALL ? '' : typed(name));
    void navigate(
      paths.findSalons({ city: chosen('city'), service: chosen('service'), search: typed('search') }),
    );
  }

  // The action makes the form work on a slow phone, before the scripts arrive.
  return (
    <Form role="search" action={paths.findSalons()} onSubmit={search}>
      <Control>
        <MapPin size={18} />
        <select name="city" aria-label="City" defaultValue="">
          <option value="" hidden>
            Select city
          </option>
          <CityOptions />
        </select>
      </Control>
      <Control>
        <Scissors size={18} />
        <select name="service" aria-label="Service" defaultValue="">
          <option value="" hidden>
            Select service
          </option>
          <ServiceOptions />
        </select>
      </Control>
      <Control>
        <Search size={18} />
        <input
          name="search"
          aria-label="Salon or area"
          placeholder="Search salons..."
          maxLength={100}
          enterKeyHint="search"
        />
      </Control>
      <Submit type="submit">Find Salons</Submit>
    </Form>
  );
}
