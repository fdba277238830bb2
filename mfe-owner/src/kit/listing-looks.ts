import type { ListingStatus } from '@nikhaar/contract';
import type { Tone } from '@nikhaar/shared-ui';

export const LISTING_LOOKS: Record<ListingStatus, { label: string; tone: Tone }> = {
  pending: { label: 'Awaiting approval', tone: 'warning' },
  approved: { label: 'Listed', tone: 'success' },
  rejected: { label: 'Turned down', tone: 'error' },
  suspended: { label: 'Suspended', tone: 'error' },
  closed: { label: 'Closed down', tone: 'neutral' },
};
