/** What a call reads or changes. After a write, a page reloads the answers that share a subject with it. */
export type Subject =
  /** Who is signed in. */
  | 'user'
  /** That person's settings, sessions and second factor. */
  | 'account'
  /** A salon's details, hours, photos and standing, and what its listing shows of its menu and team. */
  | 'salons'
  | 'menu'
  /** Members, their hours and their leave. */
  | 'team'
  /** Who else may see a diary: desk and stylists' logins, invitations to them, and calendar feeds. */
  | 'access'
  /** Visits with their bills, and blocked time. */
  | 'visits'
  /** Who waits: walk-ins in the queue, and people on the waitlist. Both follow the diary, so they are read with `visits`. */
  | 'waiting'
  /** Sales, dues and the day book. Completing a visit makes a sale, so whatever reads this reads `visits` too. */
  | 'sales'
  /** Products and their stock. */
  | 'products'
  /** Packages on sale, and those that clients hold. */
  | 'packages'
  /** A salon's GST settings and rates. */
  | 'tax'
  /** Deposits, and a salon's rules and keys for them. */
  | 'deposits'
  | 'clients'
  | 'gift-cards'
  | 'referrals'
  | 'reviews'
  | 'favourites'
  /** A salon's plan and its invoices. */
  | 'premium'
  /** What only admins see: users, contact messages, the outbox and the record of their own actions. */
  | 'admin'
  /** The operator's settings and content, releases, and the errors of their pages. */
  | 'site';
