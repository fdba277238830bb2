import { listCities, listRecentReviews, paths } from '@nikhaar/contract';
import { Sections, useT } from '@nikhaar/shared-ui';
import { apiQuery, awaitOnServer } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { queryClientContext } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import type { LoaderFunctionArgs } from 'react-router';
import { CityLinks } from '../places/place-links';
import { CommunityReviews } from './community-reviews';
import { FeaturedSalons, featuredQuery } from './featured-salons';
import { HERO_TEXT, HERO_TITLE, Hero } from './hero';
import { HowItWorks } from './how-it-works';
import { OwnerInvitation } from './owner-invitation';
import { PartyInvitation } from './party-invitation';
import { PopularServices } from './popular-services';

export async function loader({ context }: LoaderFunctionArgs): Promise<null> {
  const queryClient = context.get(queryClientContext);
  await awaitOnServer(
    queryClient.prefetchQuery(apiQuery(listCities)),
    queryClient.prefetchQuery(featuredQuery),
    queryClient.prefetchQuery(apiQuery(listRecentReviews)),
  );
  return null;
}

export function Component(): ReactNode {
  const t = useT();
  return (
    <Sections>
      <PageMeta title={t(HERO_TITLE)} description={t(HERO_TEXT)} canonical={paths.home} />
      <Hero />
      <PopularServices />
      <PartyInvitation />
      <FeaturedSalons />
      <HowItWorks />
      <OwnerInvitation />
      <CommunityReviews />
      <CityLinks title={t('Salons by City')} />
    </Sections>
  );
}
