// How a bill draws on a client's packages, which the server and the till share.
import { shareOf } from './bill-sums';
import type { Day } from './time';

export const PACKAGE_KINDS = ['sittings', 'wallet', 'membership'] as const;
export type PackageKind = (typeof PACKAGE_KINDS)[number];

/** A package that a client can use, or that the same bill sells them. */
export interface Usable {
  kind: string;
  service_id: number | null;
  percent_off: number | null;
  /** Sittings, a wallet's rupees, or 1 for a membership. */
  remaining: number;
  /** The part of the price that paid for what remains. */
  worth: number;
  expires_on: Day | null;
}

export interface Draw<Held> {
  from: Held;
  amount: number;
  /** What had been paid for `amount`. The rest of a wallet's `amount` is bonus. */
  worth: number;
}

/** It is a share of what remains and not of the price, so that the last use leaves no odd rupee. */
export function worthOf({ remaining, worth }: Pick<Usable, 'remaining' | 'worth'>, amount: number): number {
  return shareOf(worth, amount, remaining);
}

/** Takes from whatever expires first. The draws come to less than `wanted` when the packages hold less. */
export function drawOn<Held extends Usable>(packages: readonly Held[], wanted: number): Draw<Held>[] {
  const lastDay = ({ expires_on }: Held): string => expires_on ?? '9999';
  let left = wanted;
  return [...packages]
    .sort((a, b) => lastDay(a).localeCompare(lastDay(b)))
    .flatMap((from) => {
      const amount = Math.min(left, from.remaining);
      left -= amount;
      return amount > 0 ? { from, amount, worth: worthOf(from, amount) } : [];
    });
}

export function bestMembership<Held extends Usable>(packages: readonly Held[]): Held | undefined {
  return packages
    .filter(({ kind }) => kind === 'membership')
    .sort((a, b) => (b.percent_off ?? 0) - (a.percent_off ?? 0))[0];
}
