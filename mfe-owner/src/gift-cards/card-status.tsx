import type { GiftCard } from '@nikhaar/contract';
import { Tag } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

const LOOKS = {
  active: { label: 'Active', tone: 'success' },
  spent: { label: 'Fully used', tone: 'neutral' },
  expired: { label: 'Expired', tone: 'warning' },
} as const;

export function CardStatus({ status, voided }: Pick<GiftCard, 'status' | 'voided'>): ReactNode {
  if (voided) return <Tag $tone="error">Void</Tag>;
  return <Tag $tone={LOOKS[status].tone}>{LOOKS[status].label}</Tag>;
}
