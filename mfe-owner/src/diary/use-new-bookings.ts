import type { DiaryPage } from '@nikhaar/contract';
import { useState } from 'react';

type Bookings = DiaryPage['latest_online'];

export interface NewBookings {
  bookings: Bookings;
  markSeen: (ids: number[]) => void;
}

/** The online bookings, for any day, that came in since the diary was opened and have not been looked at. */
export function useNewBookings(latest: Bookings | undefined): NewBookings {
  const [newestAtFirst, setNewestAtFirst] = useState<number>();
  const [seen, setSeen] = useState<number[]>([]);
  if (latest && newestAtFirst === undefined) setNewestAtFirst(Math.max(0, ...latest.map(({ id }) => id)));

  return {
    bookings: (latest ?? []).filter(({ id }) => id > (newestAtFirst ?? id) && !seen.includes(id)),
    markSeen: (ids) => setSeen([...seen, ...ids]),
  };
}
