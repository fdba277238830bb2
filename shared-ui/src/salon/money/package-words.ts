import type { SalonPackage } from '@nikhaar/contract';
import { formatCount } from '../../format/count';
import { formatDay } from '../../format/days';
import { formatRupees } from '../../format/money';

/** An amount of what a package holds: `₹1,200` of a wallet, or `4 sittings`. */
export function formatHeld(kind: string, amount: number): string {
  return kind === 'wallet' ? formatRupees(amount) : formatCount(amount, 'sitting');
}

export function describeLeft({
  kind,
  left,
  percent_off,
}: {
  kind: string;
  left: number;
  percent_off?: number | null;
}): string {
  if (kind !== 'membership') return `${formatHeld(kind, left)} left`;
  return percent_off ? `${percent_off}% off services` : 'Membership';
}

export function describeLastDay(expires_on: string | null): string {
  return expires_on ? `Valid until ${formatDay(expires_on, 'd MMM yyyy')}` : 'No last day';
}

/** What a package on sale gives, and for how long. */
export function describeTerms({
  sittings,
  service_name,
  value,
  percent_off,
  valid_months,
}: SalonPackage): string {
  const gives =
    (sittings && `${sittings} × ${service_name}`) ||
    (value && `${formatRupees(value)} to spend`) ||
    `${percent_off}% off services`;
  return `${gives} · ${formatCount(valid_months, 'month')}`;
}
