import { addDays, clockTime, day, dayOf, type PartyChoice, readGuests, writeGuests } from '@nikhaar/contract';
import { useT } from '@nikhaar/shared-ui';
import { keepInTab, keptInTab } from '@nikhaar/shared-ui/data';
import type { Deadline } from '@nikhaar/shared-ui/salon';
import { useState } from 'react';
import { useSearchParams } from 'react-router';

const NAMES_KEY = 'nikhaar.party';

export interface Guest {
  name: string;
  /** Services, in the order that they are done in. */
  ids: number[];
}

interface State extends Deadline {
  city: string;
  guests: Guest[];
}

/** What the party wants. It lives in the address, and the names in the tab, so that a detour through sign-in loses nothing. */
export interface Wishes extends State {
  change: (changes: Partial<State>) => void;
  /** For a link to another page of Ready by. */
  choice: PartyChoice;
  /** A guest's name, or what stands for it until it has been typed. */
  labelOf: (guest: number) => string;
}

/** `isOffered` drops what an old link names and the page no longer has. */
export function useWishes(isOffered: (id: number) => boolean): Wishes {
  const t = useT();
  const [query, setQuery] = useSearchParams();
  const [state, setState] = useState((): State => {
    const names = keptInTab(NAMES_KEY)?.split('\n') ?? [];
    const guests = readGuests(query.get('guests')).map((ids, at) => ({
      name: names[at] ?? '',
      ids: [...new Set(ids)].filter(isOffered),
    }));
    return {
      date: day.safeParse(query.get('date')).data ?? addDays(dayOf(Date.now()), 1),
      by: clockTime('').safeParse(query.get('by')).data ?? '16:00',
      city: query.get('city') ?? '',
      guests: guests.filter(({ ids }) => ids.length > 0),
    };
  });
  const choiceOf = ({ date, by, guests }: State): Required<PartyChoice> => ({
    date,
    by,
    guests: writeGuests(guests.map(({ ids }) => ids)),
  });

  function change(changes: Partial<State>): void {
    const next = { ...state, ...changes };
    setState(next);
    keepInTab(NAMES_KEY, next.guests.map(({ name }) => name).join('\n'));
    const address = new URLSearchParams(
      Object.entries({ city: next.city, ...choiceOf(next) }).filter(([, value]) => value),
    );
    if (String(address) !== String(query)) setQuery(address, { replace: true, preventScrollReset: true });
  }

  const labelOf = (guest: number): string =>
    state.guests[guest]?.name.trim() || t('Guest {number}', { number: guest + 1 });
  return { ...state, change, choice: choiceOf(state), labelOf };
}
