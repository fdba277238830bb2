import * as z from 'zod/mini';

const terms = {
  id: z.int(),
  /** `sittings`, `wallet` or `membership`. */
  kind: z.string(),
  name: z.string(),
  /** What sittings are for. Their service can be used after it has left the menu. */
  service_id: z.nullable(z.int()),
  service_name: z.nullable(z.string()),
  percent_off: z.nullable(z.int()),
};

/** A package that a salon sells. */
export const salonPackage = z.object({
  ...terms,
  salon_id: z.int(),
  price: z.int(),
  valid_months: z.int(),
  sittings: z.nullable(z.int()),
  /** What a wallet holds. */
  value: z.nullable(z.int()),
});
export type SalonPackage = z.output<typeof salonPackage>;

const packageEntry = z.object({
  id: z.int(),
  /** `sold`, `opening`, `used`, `returned`, `refunded`, `void` or `extended`. */
  kind: z.string(),
  /** The change in sittings or rupees. A membership's use changes nothing. */
  amount: z.int(),
  /** What a membership's use took off a bill. */
  saved: z.int(),
  /** The new last day, for `extended`. */
  expires_on: z.nullable(z.string()),
  sale_id: z.nullable(z.int()),
  sale_number: z.nullable(z.string()),
  created_at: z.string(),
});
export type PackageEntry = z.output<typeof packageEntry>;

const balance = {
  ...terms,
  /** Sittings, a wallet's rupees, or 1 for a membership: at the start, and now. */
  size: z.int(),
  left: z.int(),
  /** Its last day. An imported balance may have none. */
  expires_on: z.nullable(z.string()),
  /** `active`, `expired`, `used` up, or `void` once it is refunded or its bill undone. */
  status: z.string(),
  created_at: z.string(),
};

const person = z.object({ id: z.int(), name: z.string() });

/** A package that a client holds. */
export const clientPackage = z.object({
  ...balance,
  client: person,
  shared_with: z.array(person),
  service_price: z.nullable(z.int()),
  /** Null for an imported balance, as is `paid` if the old system did not say. */
  sale_id: z.nullable(z.int()),
  paid: z.nullable(z.int()),
  /** The part of the price that paid for what is left. With no price paid, it is the face value or list price. */
  worth: z.int(),
  refundable: z.int(),
});
export type ClientPackage = z.output<typeof clientPackage>;

export const clientPackageWithLedger = z.extend(clientPackage, { entries: z.array(packageEntry) });
export type ClientPackageWithLedger = z.output<typeof clientPackageWithLedger>;

/** What a client sees through their private link. */
export const sharedPackages = z.object({
  salon: z.object({ id: z.int(), name: z.string(), phone: z.string(), is_active: z.boolean() }),
  client_name: z.string(),
  packages: z.array(
    z.object({
      ...balance,
      /** Whose it is, when a relative shares it with them. Its entries are then left out. */
      shared_by: z.nullable(z.string()),
      entries: z.array(z.omit(packageEntry, { sale_id: true })),
    }),
  ),
});
export type SharedPackages = z.output<typeof sharedPackages>;

/** A package that a bill sold or drew on, as it stood after that bill. */
export const packageOnBill = z.object({
  id: z.int(),
  kind: z.string(),
  name: z.string(),
  /** The sittings or rupees that the bill took from it, or what a membership saved. */
  used: z.int(),
  left: z.int(),
  expires_on: z.nullable(z.string()),
});
export type PackageOnBill = z.output<typeof packageOnBill>;
