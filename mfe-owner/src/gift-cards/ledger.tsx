import { type GiftCardEntry, paths } from '@nikhaar/contract';
import { formatDateTime, formatRupees, Muted, TextLink } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Entry, Words } from '../kit/layout';
import { Section } from '../kit/section';

const LABELS: Record<GiftCardEntry['kind'], string> = {
  sale: 'Sold',
  redemption: 'Redeemed at an appointment',
  refund: 'Put back from an appointment',
};

const Figures = styled.div`
  text-align: end;
  font-variant-numeric: tabular-nums;
`;

export function Ledger({ entries }: { entries: GiftCardEntry[] }): ReactNode {
  return (
    <Section title="Ledger">
      <ol>
        {entries.map(({ id, kind, appointment_id, created_at, amount, balance }) => (
          <Entry key={id}>
            <Words>
              {appointment_id ? (
                <TextLink to={paths.ownerVisit(appointment_id)}>{LABELS[kind]}</TextLink>
              ) : (
                LABELS[kind]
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
