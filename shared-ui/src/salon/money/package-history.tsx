import { type PackageEntry, paths } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { formatDate, formatDay } from '../../format/days';
import { formatRupees } from '../../format/money';
import { Tag } from '../../labels/tag';
import { Muted } from '../../layout/typography';
import { color } from '../../theme/tokens';
import { formatHeld } from './package-words';

type Entry = Omit<PackageEntry, 'sale_id'> & { sale_id?: number | null };

const ENTRY_NAMES: Partial<Record<string, string>> = {
  sold: 'Bought',
  opening: 'Brought forward',
  used: 'Used',
  returned: 'Put back',
  refunded: 'Refunded',
  void: 'Bill undone',
  extended: 'Extended',
};

const STATUS_NAMES: Partial<Record<string, string>> = { expired: 'Expired', used: 'Used up', void: 'Ended' };

const Line = styled.li`
  display: flex;
  justify-content: space-between;
  gap: 16px;
  padding-block: 8px;
  border-top: 1px solid ${color.line};
  font-variant-numeric: tabular-nums;

  strong {
    text-align: end;
  }

  a {
    color: ${color.rani};
    text-decoration: underline;
  }
`;

function changeOf(kind: string, { amount, saved, expires_on }: Entry): string | null {
  if (expires_on) return `To ${formatDay(expires_on, 'd MMM yyyy')}`;
  if (kind !== 'membership') return `${amount < 0 ? '−' : '+'}${formatHeld(kind, Math.abs(amount))}`;
  return saved > 0 ? `Saved ${formatRupees(saved)}` : null;
}

/** An active package has none. */
export function PackageStatus({ status }: { status: string }): ReactNode {
  return (
    status !== 'active' && (
      <Tag $tone={status === 'expired' ? 'warning' : 'neutral'}>{STATUS_NAMES[status] ?? status}</Tag>
    )
  );
}

/** A package's ledger, the latest first. Only the salon's copy knows the sales, and so links to them. */
export function PackageHistory({ kind, entries }: { kind: string; entries: readonly Entry[] }): ReactNode {
  return (
    <ol aria-label="History">
      {[...entries].reverse().map((entry) => {
        const bill = entry.sale_number && `Bill ${entry.sale_number}`;
        return (
          <Line key={entry.id}>
            <div>
              {ENTRY_NAMES[entry.kind] ?? entry.kind}
              <Muted>
                {formatDate(entry.created_at)}
                {bill && ' · '}
                {entry.sale_id ? <Link to={paths.sale(entry.sale_id)}>{bill}</Link> : bill}
              </Muted>
            </div>
            <strong>{changeOf(kind, entry)}</strong>
          </Line>
        );
      })}
    </ol>
  );
}
