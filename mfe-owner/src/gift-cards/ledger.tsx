import { type GiftCardEntry, paths } from '@nikhaar/contract';
import { formatDateTime, formatRupees, Muted, TextLink } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Entry, Words } from '../kit/layout';
import { Section } from '../kit/section';

const LABELS: Record<GiftCardEntry['kind'], string> = {
  sale: 'Sold',
  redemption: 'Spent on a bill',
  refund: 'Put back from a bill',
};

const labelOf = (kind: GiftCardEntry['kind'], voided: boolean): string =>
  voided ? 'Voided and refunded' : LABELS[kind];

const Figures = styled.div`
  text-align: end;
  font-variant-numeric: tabular-nums;
`;

export function Ledger({ entries }: { entries: GiftCardEntry[] }): ReactNode {
  return (
    <Section title="Ledger">
      <ol>
        {entries.map(({ id, kind, voided, imported, sale_id, created_at, amount, balance }) => (
          <Entry key={id}>
            <Words>
              {sale_id ? (
                <TextLink to={paths.sale(sale_id)}>{labelOf(kind, voided)}</TextLink>
              ) : imported ? (
                'Opening balance'
              ) : (
                labelOf(kind, voided)
              )}
              <Muted>{formatDateTime(created_at)}</Muted>
            </Words>
            <Figures>
              <strong>
                {amount < 0 ? '−' : '+'}
                {formatRupees(Math.abs(amount))}
              </strong>
              <Muted>{formatRupees(balance)} left</Muted>
            </Figures>
          </Entry>
        ))}
      </ol>
    </Section>
  );
}
