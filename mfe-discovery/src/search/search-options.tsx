import { findName, listCities, POPULAR_SERVICE_NAMES, SERVICE_CATEGORIES } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** The value of a select's option that filters nothing. */
export const ALL = 'all';

const OTHER_SERVICES = SERVICE_CATEGORIES.filter((name) => !findName(POPULAR_SERVICE_NAMES, name));
export const SERVICE_NAMES: readonly string[] = [...POPULAR_SERVICE_NAMES, ...OTHER_SERVICES];

function optionsFor(names: readonly string[]): ReactNode {
  return names.map((name) => (
    <option key={name} value={name.toLowerCase()}>
      {name}
    </option>
  ));
}

/** An address can name something that is not on the list. The select must still show what is being searched. */
function including(names: readonly string[], chosen: string | undefined): readonly string[] {
  return chosen && !names.includes(chosen) ? [chosen, ...names] : names;
}

interface OptionsProps {
  chosen?: string;
  /** The words of the option that filters nothing. */
  unset?: string;
}

export function CityOptions({ chosen, unset = 'All Cities' }: OptionsProps): ReactNode {
  const { data: cities = [] } = useQuery(apiQuery(listCities));
  return (
    <>
      <option value={ALL}>{unset}</option>
      {optionsFor(including(cities, chosen))}
    </>
  );
}

export function ServiceOptions({ chosen, unset = 'All Services' }: OptionsProps): ReactNode {
  const unlisted = chosen && !SERVICE_NAMES.includes(chosen) ? [chosen] : [];
  return (
    <>
      <option value={ALL}>{unset}</option>
      {optionsFor(unlisted)}
      <optgroup label="Popular">{optionsFor(POPULAR_SERVICE_NAMES)}</optgroup>
      <optgroup label="More services">{optionsFor(OTHER_SERVICES)}</optgroup>
    </>
  );
}
