import type { Salon } from '@nikhaar/contract';
import { Tabs } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ReviewsTab } from '../reviews/reviews-tab';
import { ServiceMenu } from './menu/service-menu';

type SalonTab = 'services' | 'reviews';

export function tabIn(params: URLSearchParams): SalonTab {
  return params.get('tab') === 'reviews' ? 'reviews' : 'services';
}

export function SalonTabs({ salon }: { salon: Salon }): ReactNode {
  const [params, setParams] = useSearchParams();
  const selected = tabIn(params);
  return (
    <Tabs
      label="Services and reviews"
      tabs={[
        { id: 'services', label: 'Services' },
        { id: 'reviews', label: 'Reviews' },
      ]}
      selected={selected}
      onSelect={(tab) =>
        setParams(tab === 'reviews' ? { tab } : {}, { replace: true, preventScrollReset: true })
      }
    >
      {selected === 'services' ? <ServiceMenu salon={salon} /> : <ReviewsTab salon={salon} />}
    </Tabs>
  );
}
