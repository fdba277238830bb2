import { listMembers, listServices, paths } from '@nikhaar/contract';
import { ButtonLink, Dialog, EmptyState, ErrorState, PageSpinner, Tabs } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import type { Opening } from '../opening';
import { BlockForm } from './block-form';
import { BookingForm } from './booking-form';

const KINDS = [
  { id: 'booking', label: 'Booking' },
  { id: 'block', label: 'Block Time' },
] as const;

const KindTabs = styled(Tabs<'booking' | 'block'>)`
  [role='tablist'] {
    margin-bottom: 12px;
  }
`;

interface AddDialogProps {
  salonId: number;
  opening: Opening | undefined;
  onClose: () => void;
}

/** Stays mounted while closed, so that the menu and the team are loaded before a gap is tapped. */
export function AddDialog({ salonId, opening, onClose }: AddDialogProps): ReactNode {
  const params = { id: salonId };
  const menu = useQuery(apiQuery(listServices, { params }));
  const team = useQuery(apiQuery(listMembers, { params }));
  const [kind, setKind] = useState<'booking' | 'block'>('booking');
  if (!opening) return null;

  function close(): void {
    setKind('booking');
    onClose();
  }

  function form(at: Opening): ReactNode {
    if (!menu.data || !team.data) {
      const failed = [menu, team].find(({ error }) => error);
      return failed ? <ErrorState error={failed.error} onRetry={failed.refetch} /> : <PageSpinner />;
    }
    const shared = { salonId, opening: at, team: team.data, onDone: close };
    if (kind === 'block') return <BlockForm {...shared} />;
    if (menu.data.length > 0) return <BookingForm {...shared} menu={menu.data} />;
    return (
      <EmptyState
        titleAs="h3"
        title="No services yet"
        text="A booking needs a service from this salon's menu."
      >
        <ButtonLink to={paths.newService}>Add a Service</ButtonLink>
      </EmptyState>
    );
  }

  return (
    <Dialog open title={opening.client ? 'New Booking' : 'Add to the Diary'} onClose={close}>
      {opening.client ? (
        form(opening)
      ) : (
        <KindTabs label="What to add" tabs={KINDS} selected={kind} onSelect={setKind}>
          {form(opening)}
        </KindTabs>
      )}
    </Dialog>
  );
}
