import type { Salon } from '@nikhaar/contract';
import { Tabs, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ReviewsTab } from '../reviews/reviews-tab';
import { ServiceMenu } from './menu/service-menu';
import { TeamTab } from './team-tab';

const PANELS = { services: ServiceMenu, team: TeamTab, reviews: ReviewsTab };
type SalonTab = keyof typeof PANELS;

export function tabIn(params: URLSearchParams): SalonTab {
  const tab = params.get('tab');
  return tab === 'reviews' || tab === 'team' ? tab : 'services';
}

export function SalonTabs({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const [params, setParams] = useSearchParams();
  const selected = tabIn(params);
  const Panel = PANELS[selected];
  return (
    <Tabs
      label={t('Services and reviews')}
      tabs={[
        { id: 'services', label: t('Services') },
        { id: 'team', label: t('Team') },
        { id: 'reviews', label: t('Reviews') },
      ]}
      selected={selected}
      onSelect={(tab) =>
        setParams(tab === 'services' ? {} : { tab }, { replace: true, preventScrollReset: true })
      }
    >
      <Panel salon={salon} />
    </Tabs>
  );
}
