import { findName, listCities, POPULAR_SERVICE_NAMES, SERVICE_CATEGORIES } from '@nikhaar/contract';
import { type Translator, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

/** The value of a select's option that filters nothing. */
export const ALL = 'all';

const OTHER_SERVICES = SERVICE_CATEGORIES.filter((name) => !findName(POPULAR_SERVICE_NAMES, name));
export const SERVICE_NAMES: readonly string[] = [...POPULAR_SERVICE_NAMES, ...OTHER_SERVICES];

function optionsFor(t: Translator, names: readonly string[]): ReactNode {
  return names.map((name) => (
    <option key={name} value={name.toLowerCase()}>
      {t(name)}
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

export function CityOptions({ chosen, unset }: OptionsProps): ReactNode {
  const t = useT();
  const { data: cities = [] } = useQuery(apiQuery(listCities));
  return (
    <>
      <option value={ALL}>{unset ?? t('All Cities')}</option>
      {optionsFor(t, including(cities, chosen))}
    </>
  );
}

export function ServiceOptions({ chosen, unset }: OptionsProps): ReactNode {
  const t = useT();
  const unlisted = chosen && !SERVICE_NAMES.includes(chosen) ? [chosen] : [];
  return (
    <>
      <option value={ALL}>{unset ?? t('All Services')}</option>
      {optionsFor(t, unlisted)}
      <optgroup label={t('Popular')}>{optionsFor(t, POPULAR_SERVICE_NAMES)}</optgroup>
      <optgroup label={t('More services')}>{optionsFor(t, OTHER_SERVICES)}</optgroup>
    </>
  );
}
