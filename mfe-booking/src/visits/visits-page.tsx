import { listMyVisits } from '@nikhaar/contract';
import { Card, msg, PageHeader, Pagination, pageIn, Tabs, useT } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ToLastPage } from '../kit/to-last-page';
import { VisitList } from './visit-list';

const PER_PAGE = 10;

const TABS = [
  { id: 'upcoming', label: msg('Upcoming') },
  { id: 'past', label: msg('Past') },
] as const;

export function Component(): ReactNode {
  const t = useT();
  const [query, setQuery] = useSearchParams();
  const bucket = query.get('tab') === 'past' ? 'past' : 'upcoming';
  const page = pageIn(query);
  const visits = useQuery({
    ...apiQuery(listMyVisits, { query: { bucket, page, per_page: PER_PAGE } }),
    ...LIVE,
  });
  const total = visits.data?.total ?? 0;

  return (
    <>
      <PageMeta title={t('Your appointments')} noindex />
      <PageHeader title={t('Appointments')} />
      <Tabs
        label={t('Appointments')}
        tabs={TABS.map(({ id, label }) => ({ id, label: t(label) }))}
        selected={bucket}
        onSelect={(tab) => setQuery({ tab }, { replace: true })}
      >
        <Card>
          {total > 0 && visits.data?.items.length === 0 ? (
            <ToLastPage total={total} perPage={PER_PAGE} isFetching={visits.isFetching} />
          ) : (
            <VisitList
              query={visits}
              emptyTitle={t(bucket === 'past' ? 'No past appointments' : 'No upcoming appointments')}
            />
          )}
        </Card>
        <Pagination page={page} perPage={PER_PAGE} total={total} />
      </Tabs>
    </>
  );
}
