import type { ListingStatus, Salon } from '@nikhaar/contract';
import { Tag, type Tone } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

export const LISTING: Record<ListingStatus, { label: string; tone: Tone; meaning: string }> = {
  pending: {
    label: 'Awaiting approval',
    tone: 'warning',
    meaning:
      'Customers cannot see this salon yet. Meanwhile you can set it up, preview it and use the diary.',
  },
  approved: { label: 'Listed', tone: 'success', meaning: 'Customers can find this salon and book online.' },
  rejected: {
    label: 'Turned down',
    tone: 'error',
    meaning: 'This salon was not approved. Put it right, then ask again.',
  },
  suspended: {
    label: 'Suspended',
    tone: 'error',
    meaning: 'Customers cannot see this salon. Only an admin can list it again.',
  },
  closed: {
    label: 'Closed down',
    tone: 'neutral',
    meaning:
      'Customers cannot see this salon. Its clients and history are kept, and you can ask to be listed again.',
  },
};

export function ListingTag({ salon }: { salon: Salon }): ReactNode {
  const { label, tone } = LISTING[salon.listing_status];
  return <Tag $tone={tone}>{label}</Tag>;
}

export function publicLinkLabel({ is_active }: Salon): string {
  return is_active ? 'View Public Listing' : 'Preview';
}
