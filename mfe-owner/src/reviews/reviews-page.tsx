import { listOwnerReviews, OWNER_REVIEW_VIEWS, type OwnerReviewView } from '@nikhaar/contract';
import { EmptyState, PageHeader, Rating, Tabs } from '@nikhaar/shared-ui';
import { ManagedReviewText, PagedList, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { ReviewActions } from './review-actions';

const VIEWS: Record<OwnerReviewView, { label: string; title: string; text: string }> = {
  all: {
    label: 'All',
    title: 'No reviews yet',
    text: 'Customers can write one once you mark their appointment completed.',
  },
  unanswered: { label: 'Unanswered', title: 'Nothing to answer', text: 'No review is waiting for a reply.' },
  reported: {
    label: 'Reported',
    title: 'No reported reviews',
    text: 'A review that you report waits here for an admin.',
  },
};
const TABS = OWNER_REVIEW_VIEWS.map((id) => ({ id, label: VIEWS[id].label }));

const Entry = styled.div`
  display: grid;
  gap: 12px;
`;

function Reviews(choice: SalonChoice): ReactNode {
  const { salon } = choice;
  const filters = useFilters();
  const view = filters.choice('view', OWNER_REVIEW_VIEWS);
  const query = { salon_id: salon.id, view, page: filters.page };
  const reviews = useQuery({ ...apiQuery(listOwnerReviews, { query }), staleTime: 0 });
  const { title, text } = VIEWS[view];

  return (
    <>
      <PageHeader title="Reviews" subtitle={<Rating rating={salon.rating} count={salon.review_count} long />}>
        <SalonPicker {...choice} />
      </PageHeader>
      <Tabs label="Reviews" tabs={TABS} selected={view} onSelect={(id) => filters.set({ view: id })}>
        <PagedList label="Reviews" query={reviews} empty={<EmptyState title={title} text={text} />}>
          {(review) => (
            <Entry>
              <ManagedReviewText review={review} withSalon={false} />
              {!review.hidden && <ReviewActions review={review} />}
            </Entry>
          )}
        </PagedList>
      </Tabs>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Reviews" noindex />
      <SalonGate title="Reviews" purpose="read reviews" ownersOnly>
        {(choice) => <Reviews {...choice} />}
      </SalonGate>
    </>
  );
}
