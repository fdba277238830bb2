import type { PremiumInvoice } from '@nikhaar/contract';
import { formatDate, formatRupees, Muted, Tag, type Tone } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Inline, RowDetails } from './row-parts';

export const PREMIUM_INVOICE_LOOKS: Record<PremiumInvoice['status'], { label: string; tone: Tone }> = {
  open: { label: 'Awaiting payment', tone: 'warning' },
  paid: { label: 'Paid', tone: 'success' },
  trial: { label: 'Free trial', tone: 'info' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
};

export function PremiumInvoiceLine({
  invoice,
  salonName,
}: {
  invoice: PremiumInvoice;
  salonName?: string;
}): ReactNode {
  const { number, amount, status, period_starts_at: starts, period_ends_at: ends, created_at } = invoice;
  const period =
    starts && ends ? `Premium from ${formatDate(starts)} to ${formatDate(ends)}` : 'One month of Premium';
  return (
    <RowDetails>
      <Inline>
        <strong>{[number, salonName, formatRupees(amount)].filter(Boolean).join(' · ')}</strong>
        <Tag $tone={PREMIUM_INVOICE_LOOKS[status].tone}>{PREMIUM_INVOICE_LOOKS[status].label}</Tag>
      </Inline>
      <Muted>{`${period} · Issued ${formatDate(created_at)}`}</Muted>
    </RowDetails>
  );
}
