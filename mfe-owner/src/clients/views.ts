// The list's filters and order, which live in the address under the API's own names.
import {
  CLIENT_SORTS,
  type ClientFilters,
  type ClientSort,
  clientFilters,
  EXPIRING_DAYS,
} from '@nikhaar/contract';
import { useFilters } from '@nikhaar/shared-ui/dashboard';

export interface View {
  filters: ClientFilters;
  sort: ClientSort;
}

export const SORT_NAMES: Record<ClientSort, string> = {
  name: 'By name',
  last_visit: 'Seen most recently',
  longest_away: 'Away longest',
  spend: 'Highest spend',
  due: 'Highest due',
  birthday: 'Next birthday',
  expiring: 'Package ending first',
  messaged: 'Messaged most recently',
};

export const MESSAGED_DAYS = 30;

export const READY_VIEWS: Record<string, View> = {
  All: { filters: {}, sort: 'name' },
  'Not seen for 60 days, and not booked': { filters: { not_seen_for: 60, booked: 'no' }, sort: 'last_visit' },
  'Owes money': { filters: { min_due: 1 }, sort: 'due' },
  'Birthday within a week': { filters: { birthday_within: 7 }, sort: 'birthday' },
  'Package ending': { filters: { expiring_within: EXPIRING_DAYS }, sort: 'expiring' },
  Messaged: { filters: { messaged_within: MESSAGED_DAYS }, sort: 'messaged' },
};

const FILTER_NAMES = Object.keys(clientFilters.shape) as (keyof ClientFilters)[];

export const areSame = (a: ClientFilters, b: ClientFilters): boolean =>
  FILTER_NAMES.every((name) => a[name] === b[name]);

/** A value in the address that makes no sense is left out. */
export function useView(): View & { show: (view: View) => void } {
  const { get, choice, set } = useFilters();
  const given = FILTER_NAMES.map((name) => [name, clientFilters.shape[name].safeParse(get(name)).data]);
  return {
    filters: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    sort: choice('sort', CLIENT_SORTS),
    show: ({ filters, sort }) =>
      set({
        ...Object.fromEntries(FILTER_NAMES.map((name) => [name, filters[name]?.toString()])),
        sort: sort === 'name' ? undefined : sort,
      }),
  };
}
