import { CONTACT_MESSAGE_VIEWS, listContactMessages } from '@nikhaar/contract';
import { EmptyState, PageHeader, Tabs } from '@nikhaar/shared-ui';
import { PagedList, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FRESH } from '../kit/use-admin-action';
import { ContactMessageRow } from './contact-message-row';

const TABS = [
  { id: 'open', label: 'Open' },
  { id: 'handled', label: 'Handled' },
];

const EMPTY = {
  open: { title: 'No open messages', text: 'A message appears here when somebody sends the contact form.' },
  handled: { title: 'No handled messages', text: 'A message that you mark as handled stays here.' },
};

export function Component(): ReactNode {
  const filters = useFilters();
  const view = filters.choice('view', CONTACT_MESSAGE_VIEWS);
  const messages = useQuery({
    ...apiQuery(listContactMessages, { query: { view, page: filters.page } }),
    ...FRESH,
  });

  return (
    <>
      <PageMeta title="Messages" noindex />
      <PageHeader
        title="Messages"
        subtitle="From the contact form. Nobody has checked that a sender owns the address."
      />
      <Tabs label="Messages" tabs={TABS} selected={view} onSelect={(id) => filters.set({ view: id })}>
        <PagedList label="Messages" query={messages} empty={<EmptyState {...EMPTY[view]} />}>
          {(message) => <ContactMessageRow message={message} />}
        </PagedList>
      </Tabs>
    </>
  );
}
