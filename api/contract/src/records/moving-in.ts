// The rows of the two imports that bring a salon's open business from another system.
import * as z from 'zod/mini';

/** Of either kind in one file. Rows that are skipped, such as past bookings, do not count. */
export const MAX_MOVED_IN = 5000;

export const BALANCE_KINDS = ['wallet', 'sittings', 'membership', 'due', 'gift_card'] as const;
export type BalanceKind = (typeof BALANCE_KINDS)[number];

export const BALANCE_LABELS: Record<BalanceKind, string> = {
  wallet: 'Wallet',
  sittings: 'Sittings',
  membership: 'Membership',
  due: 'Due',
  gift_card: 'Gift card',
};

/** The `effect` of a client list's column that the import of balances reads. */
export const READ_AS_BALANCES = 'Import as balances next';

const client = {
  phone_display: z.nullable(z.string()),
  /** The import adds this client too. */
  is_new_client: z.boolean(),
};

export const bookingParts = {
  ...client,
  starts_at: z.string(),
  /** A row that was imported before has none: its visit may have changed since. */
  services: z.array(z.object({ name: z.string(), member: z.string(), price: z.int(), duration: z.int() })),
  /** The first line of the visit, where this line adds services to it. */
  joins: z.nullable(z.int()),
  note: z.nullable(z.string()),
  clash: z.nullable(z.string()),
  warnings: z.array(z.string()),
};

export const balanceParts = {
  ...client,
  kind: z.enum(BALANCE_KINDS),
  /** What is left: rupees, or a number of sittings. A membership has 1. */
  balance: z.int(),
  /** The part of the price that paid for what is left. */
  paid: z.nullable(z.int()),
  package: z.nullable(z.string()),
  service: z.nullable(z.string()),
  percent_off: z.nullable(z.int()),
  code: z.nullable(z.string()),
  expires_on: z.nullable(z.string()),
  /** The row is only like one that the salon has, so `add_anyway` makes it new. */
  can_add: z.boolean(),
};

export const movingInParts = {
  /** Sums of every row that was read, known ones too, to check against the old system. */
  totals: z.array(z.object({ label: z.string(), count: z.int(), amount: z.nullable(z.int()) })),
  /** Names that are not on the team or the menu. Their lines are no rows until `matches` has an answer. */
  unknown: z.array(
    z.object({
      field: z.enum(['staff', 'service']),
      text: z.string(),
      lines: z.array(z.int()),
      answered: z.boolean(),
      /** What it may mean, the likeliest first. */
      likely: z.array(z.int()),
    }),
  ),
  /** The team and the menu, as far as `unknown` needs them. */
  choices: z.array(z.object({ field: z.enum(['staff', 'service']), id: z.int(), label: z.string() })),
};
