import { ADMIN_REVIEW_VIEWS, getAdminSummary, listAdminReviews } from '@nikhaar/contract';
import { EmptyState, PageHeader, Tabs } from '@nikhaar/shared-ui';
import { PagedList, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FRESH } from '../kit/use-admin-action';
import { ReviewRow } from './review-row';

const EMPTY = {
  reported: { title: 'No reported reviews', text: 'A review appears here when its salon reports it.' },
  hidden: { title: 'No hidden reviews', text: 'A review that you hide stays here, and can be shown again.' },
};

export function Component(): ReactNode {
  const filters = useFilters();
  const view = filters.choice('view', ADMIN_REVIEW_VIEWS);
  const reviews = useQuery({
    ...apiQuery(listAdminReviews, { query: { view, page: filters.page } }),
    ...FRESH,
  });
  const summary = useQuery({ ...apiQuery(getAdminSummary), ...FRESH });
  const tabs = [
    { id: 'reported', label: 'Reported', count: summary.data?.reported_reviews },
    { id: 'hidden', label: 'Hidden' },
  ];

  return (
    <>
      <PageMeta title="Reviews" noindex />
      <PageHeader title="Reviews" subtitle="A reported review stays public until you hide it." />
      <Tabs label="Reviews" tabs={tabs} selected={view} onSelect={(id) => filters.set({ view: id })}>
        <PagedList label="Reviews" query={reviews} empty={<EmptyState {...EMPTY[view]} />}>
          {(review) => <ReviewRow review={review} />}
        </PagedList>
      </Tabs>
    </>
  );
}
