import { type PackageEntry, paths } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { formatRupees } from '../../format/money';
import { Tag } from '../../labels/tag';
import { msg } from '../../language/msg';
import type { Translator } from '../../language/translator';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { color } from '../../theme/tokens';

type Entry = Omit<PackageEntry, 'sale_id'> & { sale_id?: number | null };

const ENTRY_NAMES: Partial<Record<string, string>> = {
  sold: msg('Bought'),
  opening: msg('Brought forward'),
  used: msg('Used'),
  returned: msg('Put back'),
  refunded: msg('Refunded'),
  void: msg('Bill undone'),
  extended: msg('Extended'),
};

const STATUS_NAMES: Partial<Record<string, string>> = {
  expired: msg('Expired'),
  used: msg('Used up'),
  void: msg('Ended'),
};

const Line = styled.li`
  display: flex;
  justify-content: space-between;
  gap: 16px;
  padding-block: 8px;
  border-top: 1px solid ${color.line};
  font-variant-numeric: tabular-nums;

  strong {
    flex: none;
  }

  a {
    color: ${color.rani};
    text-decoration: underline;
  }
`;

function changeOf(t: Translator, kind: string, { amount, saved, expires_on }: Entry): string | null {
  if (expires_on) return t('Until {day}', { day: t.day(expires_on, 'd MMM yyyy') });
  if (kind === 'membership') return saved > 0 ? t('Saved {amount}', { amount: formatRupees(saved) }) : null;
  const count = Math.abs(amount);
  const size =
    kind === 'wallet'
      ? formatRupees(count)
      : t('{count, plural, one {# sitting} other {# sittings}}', { count });
  return `${amount < 0 ? '−' : '+'}${size}`;
}

/** An active package has none. */
export function PackageStatus({ status }: { status: string }): ReactNode {
  const t = useT();
  return (
    status !== 'active' && (
      <Tag $tone={status === 'expired' ? 'warning' : 'neutral'}>{t(STATUS_NAMES[status] ?? status)}</Tag>
    )
  );
}

/** A package's ledger, the latest first. Only the salon's copy knows the sales, and so links to them. */
export function PackageHistory({ kind, entries }: { kind: string; entries: readonly Entry[] }): ReactNode {
  const t = useT();
  return (
    <ol aria-label={t('History')}>
      {[...entries].reverse().map((entry) => {
        const bill = entry.sale_number && t('Bill {number}', { number: entry.sale_number });
        return (
          <Line key={entry.id}>
            <div>
              {t(ENTRY_NAMES[entry.kind] ?? entry.kind)}
              <Muted>
                {t.date(entry.created_at)}
                {bill && ' · '}
                {entry.sale_id ? <Link to={paths.sale(entry.sale_id)}>{bill}</Link> : bill}
              </Muted>
            </div>
            <strong>{changeOf(t, kind, entry)}</strong>
          </Line>
        );
      })}
    </ol>
  );
}
