import { listWorkplaces, paths, type Workplace } from '@nikhaar/contract';
import { Container, EmptyState, ErrorState, PageHeader, PageSpinner, Select, Tabs } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { styled } from 'styled-components';

export const Page = styled(Container)`
  max-width: 640px;
  padding-block: 24px 48px;
`;

const Panel = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding-top: 12px;
`;

const TABS = [
  { id: 'myDay', label: 'Day' },
  { id: 'myEarnings', label: 'Earnings' },
] as const;

/** It also stands in for a page whose login was ended while it was open. */
export function NoLogin(): ReactNode {
  return (
    <EmptyState
      title="This account is not a stylist's login"
      text="Ask the salon's owner for a link from their Team page."
    />
  );
}

interface FrameProps {
  title: string;
  tab: (typeof TABS)[number]['id'];
  children: (workplace: Workplace) => ReactNode;
}

/** What a stylist's pages share: the salon, chosen if they work at several, and the way to the other page. */
export function Frame({ title, tab, children }: FrameProps): ReactNode {
  const filters = useFilters();
  const navigate = useNavigate();
  const { data: workplaces, error, refetch } = useQuery(apiQuery(listWorkplaces));
  const chosen =
    workplaces?.find(({ salon_id }) => String(salon_id) === filters.get('salon')) ?? workplaces?.[0];

  function content(): ReactNode {
    if (!workplaces) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
    if (!chosen) return <NoLogin />;
    const open = (id: FrameProps['tab']): unknown =>
      navigate(paths[id]({ salon: chosen.salon_id }), { preventScrollReset: true });
    return (
      <Tabs label="My pages" tabs={TABS} selected={tab} onSelect={open}>
        <Panel key={chosen.salon_id}>{children(chosen)}</Panel>
      </Tabs>
    );
  }

  return (
    <Page>
      <PageMeta title={title} noindex />
      <PageHeader title={title} subtitle={chosen && `${chosen.staff_name} at ${chosen.salon_name}`}>
        {workplaces && workplaces.length > 1 && (
          <Select
            label="Salon"
            value={chosen?.salon_id}
            onChange={({ target }) => filters.set({ salon: target.value })}
          >
            {workplaces.map(({ salon_id, salon_name }) => (
              <option key={salon_id} value={salon_id}>
                {salon_name}
              </option>
            ))}
          </Select>
        )}
      </PageHeader>
      {content()}
    </Page>
  );
}
