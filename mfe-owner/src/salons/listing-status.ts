import type { ListingStatus, Salon } from '@nikhaar/contract';
import { LISTING_LOOKS } from '@nikhaar/shared-ui/dashboard';

const MEANINGS: Record<ListingStatus, string> = {
  pending: 'Customers cannot see this salon yet. Meanwhile you can set it up, preview it and use the diary.',
  approved: 'Customers can find this salon and book online.',
  rejected: 'This salon was not approved. Put it right, then ask again.',
  suspended: 'Customers cannot see this salon. Only an admin can list it again.',
  closed:
    'Customers cannot see this salon. Its clients and history are kept, and you can ask to be listed again.',
};

export function describeListing({ listing_status }: Salon): { title: string; text: string } {
  return { title: LISTING_LOOKS[listing_status].label, text: MEANINGS[listing_status] };
}

export function publicLinkLabel({ is_active }: Salon): string {
  return is_active ? 'View Public Listing' : 'Preview';
}
