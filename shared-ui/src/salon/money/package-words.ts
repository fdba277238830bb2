import type { SalonPackage } from '@nikhaar/contract';
import { formatRupees } from '../../format/money';
import { english, type Translator } from '../../language/translator';

/** An amount of what a package holds: `₹1,200` of a wallet, or `4 sittings`. */
export function formatHeld(kind: string, amount: number, t: Translator = english): string {
  return kind === 'wallet'
    ? formatRupees(amount)
    : t('{count, plural, one {# sitting} other {# sittings}}', { count: amount });
}

export function describeLeft(
  {
    kind,
    left,
    percent_off,
  }: {
    kind: string;
    left: number;
    percent_off?: number | null;
  },
  t: Translator = english,
): string {
  if (kind !== 'membership') return t('{held} left', { held: formatHeld(kind, left, t) });
  return percent_off ? t('{percent}% off services', { percent: percent_off }) : t('Membership');
}

export function describeLastDay(expires_on: string | null, t: Translator = english): string {
  return expires_on ? t('Valid until {date}', { date: t.day(expires_on, 'd MMM yyyy') }) : t('No last day');
}

/** What a package on sale gives, and for how long. */
export function describeTerms(
  { sittings, service_name, value, percent_off, valid_months }: SalonPackage,
  t: Translator = english,
): string {
  const gives =
    (sittings && `${sittings} × ${service_name}`) ||
    (value && t('{amount} to spend', { amount: formatRupees(value) })) ||
    t('{percent}% off services', { percent: percent_off ?? 0 });
  return `${gives} · ${t('{count, plural, one {# month} other {# months}}', { count: valid_months })}`;
}
