import { listFeaturedSalons, paths } from '@nikhaar/contract';
import { EmptyState, ErrorState, PageSection, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SalonCarousel, SalonCarouselSkeleton } from './salon-carousel';

export const featuredQuery = apiQuery(listFeaturedSalons);

export function FeaturedSalons(): ReactNode {
  const t = useT();
  return (
    <PageSection title={t('Featured Salons')} link={{ label: t('View All'), to: paths.findSalons() }}>
      <Content />
    </PageSection>
  );
}

function Content(): ReactNode {
  const t = useT();
  const { data, error, refetch } = useQuery(featuredQuery);
  if (!data)
    return error ? <ErrorState titleAs="h3" error={error} onRetry={refetch} /> : <SalonCarouselSkeleton />;
  if (data.length === 0) {
    return (
      <EmptyState
        titleAs="h3"
        title={t('No salons yet')}
        text={t('No salons available at the moment. Please check back later.')}
      />
    );
  }
  return <SalonCarousel salons={data} />;
}
