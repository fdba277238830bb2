import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, flag, id, line, listOf, oneOf, paging, retryable, wholeNumber } from '../fields';
import { keyed, rupees } from '../money-fields';
import { PACKAGE_KINDS } from '../package-sums';
import { MONEY_METHODS } from '../records/bill';
import { clientPackage, clientPackageWithLedger, salonPackage } from '../records/package';
import { day } from '../time-fields';

export const MOST_PACKAGES = 200;
export const MOST_RELATIVES = 10;
/** A package counts as expiring this many days before its last. */
export const EXPIRING_DAYS = 30;

const terms = z.object({
  name: line('Name', { min: 1, max: 100 }),
  price: rupees('Price', 1),
  valid_months: wholeNumber('Months', { min: 1, max: 60 }),
  /** For sittings. */
  service_id: clearable(id('Service')),
  sittings: clearable(wholeNumber('Sittings', { min: 1, max: 999 })),
  /** For a wallet. */
  value: clearable(rupees('Value', 1)),
  /** For a membership. */
  percent_off: clearable(wholeNumber('Discount', { min: 1, max: 100 })),
});

const newPackage = z.extend(terms, { kind: oneOf('Kind', PACKAGE_KINDS) });
export type NewPackage = z.output<typeof newPackage>;

const salonsCall = { access: ['salon_owner'], params: byId } as const;
const READS = ['packages', 'sales', 'visits', 'clients'] as const;

export const createPackage = defineCall({
  ...salonsCall,
  method: 'POST',
  path: '/api/salons/:id/packages',
  summary: 'Put sittings, a wallet or a membership on sale',
  changes: ['packages'],
  headers: retryable,
  body: newPackage,
  output: salonPackage,
  creates: true,
});

export const listPackages = defineCall({
  ...salonsCall,
  method: 'GET',
  path: '/api/salons/:id/packages',
  summary: 'The packages that a salon sells',
  reads: ['packages', 'menu'],
  output: z.array(salonPackage),
});

export const updatePackage = defineCall({
  ...salonsCall,
  method: 'PUT',
  path: '/api/packages/:id',
  summary: 'Change a package on sale. Those already sold keep their terms',
  changes: ['packages'],
  body: z.partial(terms),
  output: salonPackage,
});

export const deletePackage = defineCall({
  ...salonsCall,
  method: 'DELETE',
  path: '/api/packages/:id',
  summary: 'Take a package off sale. Those already sold can still be used',
  changes: ['packages'],
});

export const listClientPackages = defineCall({
  ...salonsCall,
  method: 'GET',
  path: '/api/clients/:id/packages',
  summary:
    "A client's own packages and those shared with them: the active ones first, and otherwise oldest first",
  reads: READS,
  output: z.array(clientPackage),
});

export const getClientPackage = defineCall({
  ...salonsCall,
  method: 'GET',
  path: '/api/client-packages/:id',
  summary: "A client's package with its ledger",
  reads: READS,
  output: clientPackageWithLedger,
});

export const updateClientPackage = defineCall({
  ...salonsCall,
  method: 'PUT',
  path: '/api/client-packages/:id',
  summary: 'Name the relatives who share a package, or extend it, which only the owner may',
  changes: ['packages', 'clients'],
  body: z.object({
    shared_with: z.optional(listOf('Relatives', id('Client'), MOST_RELATIVES)),
    expires_on: z.optional(day),
  }),
  output: clientPackageWithLedger,
});

const packageRefund = z.object({
  /** `wallet` and `gift_card` put all of it back on those that paid for the package. */
  method: oneOf('Method', [...MONEY_METHODS, 'gift_card', 'wallet']),
  /** Left out, it is all that is refundable. Less keeps the rest, since the whole package ends either way. */
  amount: clearable(rupees('Amount')),
  reason: clearable(line('Reason', { max: 200 })),
});
export type PackageRefund = z.output<typeof packageRefund>;

export const refundClientPackage = defineCall({
  ...salonsCall,
  method: 'POST',
  path: '/api/client-packages/:id/refund',
  summary: "End a client's package and refund what is unused, with a credit note if it was sold here",
  changes: READS,
  headers: keyed,
  retry: { byAnyLogin: true },
  body: packageRefund,
  output: clientPackageWithLedger,
  creates: true,
});

export const shareClientPackages = defineCall({
  ...salonsCall,
  method: 'POST',
  path: '/api/clients/:id/packages-link',
  summary: "The secret of a client's private link, made at the first asking. `renew` ends the earlier links",
  changes: ['packages'],
  body: z.object({ renew: z.optional(flag('Renew')) }),
  output: z.object({ token: z.string() }),
});

const held = z.object({ count: z.int(), left: z.int(), worth: z.int() });

const packagesOwed = z.object({
  /** What clients have paid for and not yet had: the `worth` of sittings and wallets. */
  owed: z.int(),
  sittings: held,
  wallets: held,
  memberships: z.int(),
  /** Sittings and wallets that end within 30 days, which `owed` includes, and those that ended with something left. */
  expiring: z.omit(held, { left: true }),
  expired: z.omit(held, { left: true }),
});
export type PackagesOwed = z.output<typeof packagesOwed>;

export const getPackagesOwed = defineCall({
  ...salonsCall,
  method: 'GET',
  path: '/api/salons/:id/packages-owed',
  summary: 'Unused balances, as money that the salon owes',
  reads: READS,
  output: packagesOwed,
});

export const listHeldPackages = defineCall({
  ...salonsCall,
  method: 'GET',
  path: '/api/salons/:id/client-packages',
  summary:
    "The active packages of all a salon's clients, the first to expire first. `expired` lists the latest first",
  reads: READS,
  query: z.object({
    ...paging,
    kind: z.optional(oneOf('Kind', PACKAGE_KINDS)),
    only: z.optional(oneOf('Only', ['expiring', 'expired'])),
  }),
  output: clientPackage,
  paged: true,
});
