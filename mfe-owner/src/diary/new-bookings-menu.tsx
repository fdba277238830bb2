import { dayOf } from '@nikhaar/contract';
import {
  bottomBarHeight,
  color,
  formatCount,
  formatDateTime,
  Menu,
  media,
  shadow,
  text,
  VisuallyHidden,
} from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { Bell, CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { NewBookings } from './use-new-bookings';

const Pill = styled(Menu)`
  padding: 0 14px;
  background: ${color.rani};
  color: ${color.surface};
  font-size: ${text.small};
  font-weight: 600;
  white-space: nowrap;

  /* A row of its own would push the diary down under a finger. */
  ${media.phone} {
    position: fixed;
    bottom: calc(16px + ${bottomBarHeight});
    left: 16px;
    z-index: 2;
    box-shadow: ${shadow.overlay};
  }
`;

export function NewBookingsMenu({ bookings, markSeen }: NewBookings): ReactNode {
  const filters = useFilters();
  const summary = formatCount(bookings.length, 'new online booking');
  const items = bookings.map(({ id, client_name, date }) => ({
    label: `${client_name}, ${formatDateTime(date)}`,
    onSelect(): void {
      filters.set({ date: dayOf(Date.parse(date)), member: undefined, status: undefined });
      markSeen([id]);
    },
  }));
  const seeAll = {
    label: 'Mark All as Seen',
    icon: CheckCheck,
    onSelect: (): void => markSeen(bookings.map(({ id }) => id)),
  };

  return (
    <>
      <VisuallyHidden role="status">{bookings.length > 0 && summary}</VisuallyHidden>
      {bookings.length > 0 && (
        <Pill label={summary} heading={summary} items={[...items, seeAll]}>
          <Bell size={16} />
          {bookings.length} new
        </Pill>
      )}
    </>
  );
}
