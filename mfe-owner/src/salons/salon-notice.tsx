import { paths, type Salon } from '@nikhaar/contract';
import { Notice, TextLink } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { describeListing } from './listing-status';

/** The first thing that keeps customers from booking this salon, and the way to put it right. */
export function SalonNotice({ salon }: { salon: Salon }): ReactNode {
  const { id, listing_status: status } = salon;
  const { title, text } = describeListing(salon);

  if (status !== 'pending' && status !== 'approved') {
    return (
      <Notice kind="warning" title={title}>
        {salon.listing_note ?? text} <TextLink to={paths.ownerSalon(id, 'listing')}>See what to do</TextLink>
      </Notice>
    );
  }
  if (salon.service_count === 0) {
    return (
      <Notice title="No services yet">
        Customers need something to book.{' '}
        <TextLink to={`${paths.ownerServices}?salon=${id}`}>Add your services</TextLink>
      </Notice>
    );
  }
  return status === 'pending' && <Notice title={title}>{text}</Notice>;
}
