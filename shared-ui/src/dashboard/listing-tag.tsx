import type { ListingStatus, Salon } from '@nikhaar/contract';
import { Tag, type Tone } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

export const LISTING_LOOKS: Record<ListingStatus, { label: string; tone: Tone }> = {
  pending: { label: 'Awaiting approval', tone: 'warning' },
  approved: { label: 'Listed', tone: 'success' },
  rejected: { label: 'Turned down', tone: 'error' },
  suspended: { label: 'Suspended', tone: 'error' },
  closed: { label: 'Closed down', tone: 'neutral' },
};

export function ListingTag({ salon }: { salon: Salon }): ReactNode {
  const { label, tone } = LISTING_LOOKS[salon.listing_status];
  return <Tag $tone={tone}>{label}</Tag>;
}
