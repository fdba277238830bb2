import { listOutbox, OUTBOX_VIEWS } from '@nikhaar/contract';
import { EmptyState, PageHeader, Tabs } from '@nikhaar/shared-ui';
import { PagedList, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { OUTBOX_LOOKS } from './outbox-looks';
import { OutboxRow } from './outbox-row';

const TABS = OUTBOX_VIEWS.map((id) => ({ id, label: id === 'all' ? 'All' : OUTBOX_LOOKS[id].label }));

export function Component(): ReactNode {
  const filters = useFilters();
  const view = filters.choice('view', OUTBOX_VIEWS);
  const notifications = useQuery({
    ...apiQuery(listOutbox, { query: { view, page: filters.page } }),
    ...LIVE,
  });
  const empty = (
    <EmptyState
      title={view === 'all' ? 'No messages yet' : `No ${view} messages`}
      text="Bookings, reminders and password resets all pass through here."
    />
  );

  return (
    <>
      <PageMeta title="Outbox" noindex />
      <PageHeader
        title="Outbox"
        subtitle={
          view === 'all' ? 'Email, SMS and WhatsApp from the site, latest first.' : OUTBOX_LOOKS[view].means
        }
      />
      <Tabs label="State" tabs={TABS} selected={view} onSelect={(id) => filters.set({ view: id })}>
        <PagedList label="Outbox" query={notifications} empty={empty}>
          {(notification) => <OutboxRow notification={notification} />}
        </PagedList>
      </Tabs>
    </>
  );
}
