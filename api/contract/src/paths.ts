import type { ContactTopic } from './calls/contact';
import type { Gender } from './taxonomy';
import { slugOf } from './text';

type Params = Record<string, string | number | null | undefined>;

function withQuery(path: string, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  const query = new URLSearchParams(
    given.map(([name, value]): [string, string] => [name, String(value)]),
  ).toString();
  return query ? `${path}?${query}` : path;
}

/** What the booking page starts with. `service` joins several ids with commas; `time` is `HH:MM` in IST. */
export type BookingChoice = {
  service?: string | number;
  staff?: number;
  gender?: Gender;
  date?: string;
  time?: string;
};

/**
 * Sign-in hands this to the booking page when the customer has confirmed there. It travels as the navigation's
 * state and never in the address, so that no link can book for anybody.
 */
export type AgreedBooking = { agreedTotal: number };

export type PartyChoice = { date?: string; by?: string; guests?: string };

export type AuthQuery = {
  tab?: 'login' | 'register' | 'phone';
  role?: 'salon_owner';
  redirect?: string;
  invite?: string;
  /** How a Google sign-in ended, or that it still needs the second factor's code. */
  google?: string;
  step?: 'code';
};

export type SalonTab = 'details' | 'images' | 'hours' | 'booking' | 'listing';

/** Every address on the site. Remotes meet only through these, and messages link through them. */
export const paths = {
  home: '/',
  auth: (query?: AuthQuery): string => withQuery('/auth', query),
  forgotPassword: (redirect?: string): string => withQuery('/auth/forgot', { redirect }),
  resetPassword: (token: string): string => withQuery('/auth/reset', { token }),
  verifyEmail: (token: string): string => withQuery('/auth/verify', { token }),
  unsubscribe: (token: string): string => `/auth/unsubscribe?${new URLSearchParams({ token })}`,
  /** A link in an SMS must keep to one registered address, so its ids go in the query. */
  fromSms: (salonId: number, visitId?: number): string => withQuery('/sms', { s: salonId, v: visitId }),
  offerFromSms: (salonId: number): string => withQuery('/sms', { s: salonId, w: 1 }),
  billFromSms: (token: string): string => withQuery('/sms', { b: token }),
  findSalons: (query?: Params): string => withQuery('/find-salons', query),
  salonsIn: (city: string, service?: string, page = 1): string => {
    const slugs = (service ? [city, service] : [city]).map((name) => encodeURIComponent(slugOf(name)));
    return withQuery(`/salons-in/${slugs.join('/')}`, { page: page > 1 ? page : undefined });
  },
  salon: (id: number): string => `/salon/${id}`,
  book: (salonId: number, choice?: BookingChoice): string => withQuery(`/book/${salonId}`, choice),

  /** Ready by, across a city and at one salon. `guests` is as `writeGuests` gives it. */
  readyBy: (query?: PartyChoice & { city?: string }): string => withQuery('/ready-by', query),
  party: (salonId: number, query?: PartyChoice): string => withQuery(`/ready-by/${salonId}`, query),

  profile: '/profile',
  myParty: (id: number): string => `/profile/parties/${id}`,
  myWaitlist: '/profile/waitlist',
  /** The profile, opening with the confirmation of a visit. */
  justBooked: (visit: number): string => withQuery('/profile', { booked: visit }),
  myVisits: '/profile/appointments',
  myVisit: (id: number): string => `/profile/appointments/${id}`,
  myFavourites: '/profile/favorites',
  myReviews: '/profile/reviews',
  myGiftCards: '/profile/gift-cards',
  myReferrals: '/profile/referrals',
  acceptInvitation: (invite: string): string => withQuery('/profile/referrals', { invite }),
  myAccount: '/profile/account',

  /** A client's private link to their packages. */
  sharedPackages: (token: string): string => `/packages/${token}`,
  /** A stylist's own pages. */
  myDay: (query?: { salon?: number; date?: string }): string => withQuery('/my-day', query),
  myEarnings: (query?: { salon?: number; month?: string }): string => withQuery('/my-day/earnings', query),
  joinAsStylist: (token: string): string => `/my-day/join/${token}`,

  /** A deposit's private link. It goes in an SMS, so its token is in the query. */
  payDeposit: (token: string): string => withQuery('/pay', { d: token }),
  /** A bill's private link. */
  sharedBill: (token: string): string => `/bill/${token}`,

  dashboard: '/dashboard',
  ownerSalons: '/dashboard/salons',
  newSalon: '/dashboard/salons/new',
  ownerSalon: (id: number, tab?: SalonTab): string => withQuery(`/dashboard/salons/${id}`, { tab }),
  ownerServices: '/dashboard/services',
  newService: '/dashboard/services/new',
  ownerTeam: '/dashboard/team',
  beingFound: '/dashboard/get-found',
  teamPay: (query?: { salon?: number; month?: string }): string => withQuery('/dashboard/pay', query),
  payStatement: (memberId: number, month?: string): string =>
    withQuery(`/dashboard/pay/${memberId}`, { month }),
  joinDesk: (token: string): string => `/dashboard/join/${token}`,
  ownerVisits: '/dashboard/appointments',
  pendingVisits: '/dashboard/appointments/pending',
  ownerVisit: (id: number): string => `/dashboard/appointments/${id}`,
  diary: (query?: { salon?: number; date?: string }): string => withQuery('/dashboard/calendar', query),
  waitlist: (salon?: number): string => withQuery('/dashboard/waitlist', { salon }),
  ownerParty: (id: number): string => `/dashboard/parties/${id}`,
  reminders: (salon?: number): string => withQuery('/dashboard/reminders', { salon }),
  endOfDay: (salon: number): string => withQuery('/dashboard/calendar/end-of-day', { salon }),
  /** The till. `visit` joins several ids with commas. */
  newSale: (query?: { salon?: number; visit?: number | string; client?: number }): string =>
    withQuery('/dashboard/sale', query),
  sales: (query?: { salon?: number; only?: 'due' | 'unrecorded'; date?: string }): string =>
    withQuery('/dashboard/sales', query),
  sale: (id: number): string => `/dashboard/sales/${id}`,
  dayClose: (query?: { salon?: number; date?: string }): string => withQuery('/dashboard/day-close', query),
  month: (query?: { salon?: number; month?: string }): string => withQuery('/dashboard/month', query),
  products: (query?: { salon?: number; only?: 'low' }): string => withQuery('/dashboard/products', query),
  deposits: (salon?: number): string => withQuery('/dashboard/deposits', { salon }),
  depositSettings: (salon?: number): string => withQuery('/dashboard/deposits/settings', { salon }),
  gst: (salon?: number): string => withQuery('/dashboard/gst', { salon }),
  ownerClient: (id: number): string => `/dashboard/clients/${id}`,
  ownerClients: '/dashboard/clients',
  ownerPackages: '/dashboard/packages',
  ownerGiftCards: '/dashboard/gift-cards',
  ownerGiftCard: (id: number): string => `/dashboard/gift-cards/${id}`,
  ownerReferrals: '/dashboard/referrals',
  reports: '/dashboard/reports',
  ownerImport: (
    kind: 'services' | 'clients' | 'products' | 'balances' | 'bookings',
    salon?: number,
  ): string => withQuery('/dashboard/import', { kind, salon }),
  ownerReviews: '/dashboard/reviews',
  billing: '/dashboard/billing',
  salonBilling: (salon: number): string => withQuery('/dashboard/billing', { salon }),
  ownerSettings: '/dashboard/settings',
  admin: '/admin',
  adminSalons: '/admin/salons',
  adminUsers: '/admin/users',
  adminBilling: '/admin/billing',
  adminOutbox: '/admin/outbox',
  adminMessages: '/admin/messages',
  adminReviews: '/admin/reviews',
  adminReleases: '/admin/releases',
  adminActions: '/admin/actions',
  adminSettings: '/admin/settings',

  howItWorks: '/how-it-works',
  business: '/business',
  pricing: '/business/pricing',
  successStories: '/business/success-stories',
  resources: '/business/resources',
  guide: (slug: string): string => `/business/resources/${slug}`,
  ourStory: '/about/our-story',
  careers: '/about/careers',
  press: '/about/press',
  contact: '/contact',
  contactAbout: (topic: ContactTopic): string => withQuery('/contact', { topic }),
  help: '/contact#help',
  privacy: '/privacy',
  terms: '/terms',
  cookies: '/cookies',
} as const;
