import type { Salon } from '@nikhaar/contract';
import { Tabs, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ReviewsTab } from '../reviews/reviews-tab';
import { ServiceMenu } from './menu/service-menu';

type SalonTab = 'services' | 'reviews';

export function tabIn(params: URLSearchParams): SalonTab {
  return params.get('tab') === 'reviews' ? 'reviews' : 'services';
}

export function SalonTabs({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const [params, setParams] = useSearchParams();
  const selected = tabIn(params);
  return (
    <Tabs
      label={t('Services and reviews')}
      tabs={[
        { id: 'services', label: t('Services') },
        { id: 'reviews', label: t('Reviews') },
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
