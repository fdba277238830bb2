// What the pages, the shell and its service worker agree on, for the parts of the site that install on a phone.
// A released remote goes on writing these shapes, so they may only gain optional fields.

export const SERVICE_WORKER_PATH = '/service-worker.js';

/** Each is installed by itself, and the service worker sees only the pages under its path. */
export const APPS = {
  dashboard: { path: '/dashboard', name: 'Salon' },
  'my-day': { path: '/my-day', name: 'My Day' },
} as const;
export type AppName = keyof typeof APPS;

export const manifestPathOf = (app: AppName): string => `/${app}.webmanifest`;

/** A user's kept days are in the browser's cache of this name and their id. */
export const KEPT_DAYS_CACHE = 'nikhaar.days.';

/** One salon's day as a page last saw it, in the words that are shown without a connection. */
export interface KeptDay {
  title: string;
  date: string;
  seenAt: number;
  sections: { heading: string; entries: { when: string; who: string; what: string; phone?: string }[] }[];
}

/** What a notification shows. A later one with the same tag takes the place of an earlier one. */
export interface PushNews {
  title: string;
  body: string;
  path: string;
  tag: string;
}
