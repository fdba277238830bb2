import { listFavouriteIds, listMyReviews, listMyVisits, paths } from '@nikhaar/contract';
import {
  ButtonLink,
  Card,
  CardTitle,
  color,
  media,
  PageHeader,
  StatCard,
  TextLink,
  text,
  useT,
} from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import { CalendarDays, Heart, Search, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { VisitList } from '../visits/visit-list';
import { Offers } from '../waitlist/offers';
import { Balances } from './balances';
import { JustBooked, useBookedId } from './just-booked';

const UPCOMING_SHOWN = 3;
const UNKNOWN = '–';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;

  > section,
  > :first-child {
    grid-column: 1 / -1;
  }

  ${media.desktop} {
    grid-template-columns: repeat(3, minmax(0, 1fr));

    > :first-child {
      grid-column: auto;
    }
  }
`;

const Heading = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 16px;
  margin-bottom: 8px;
  font-size: ${text.control};
`;

const Details = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 12px 24px;

  dt {
    color: ${color.muted};
    font-size: ${text.small};
  }
`;

function AccountCard(): ReactNode {
  const t = useT();
  const { user } = useSession();
  const details = {
    [t('Name')]: user?.name,
    [t('Username')]: user?.email && user.username,
    [t('Email')]: user?.email,
    [t('Phone')]: user?.phone_display,
  };
  return (
    <Card as="section">
      <Heading>
        <CardTitle>{t('Account Information')}</CardTitle>
        <TextLink to={paths.myAccount}>{t('Update Profile')}</TextLink>
      </Heading>
      <Details>
        {Object.entries(details).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </Details>
    </Card>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const upcoming = useQuery({
    ...apiQuery(listMyVisits, { query: { bucket: 'upcoming', per_page: UPCOMING_SHOWN } }),
    ...LIVE,
  });
  const bookedId = useBookedId(upcoming.data?.items);
  const { data: favouriteIds } = useQuery(apiQuery(listFavouriteIds));
  const { data: reviews } = useQuery(apiQuery(listMyReviews, { query: { per_page: 1 } }));

  return (
    <>
      <PageMeta title={t('Your profile')} noindex />
      <PageHeader title={t('Dashboard')}>
        <ButtonLink to={paths.findSalons()}>
          <Search />
          {t('Find Salons')}
        </ButtonLink>
      </PageHeader>
      {bookedId && <JustBooked key={bookedId} id={bookedId} />}
      <Offers />
      <Grid>
        <StatCard
          label={t('Upcoming Appointments')}
          icon={CalendarDays}
          value={upcoming.data?.total ?? UNKNOWN}
        />
        <StatCard
          label={t('Favorite Salons')}
          icon={Heart}
          value={favouriteIds?.length ?? UNKNOWN}
          action={
            favouriteIds?.length
              ? { label: t('View'), to: paths.myFavourites }
              : { label: t('Browse'), to: '/salons' }
          }
        />
        <StatCard
          label={t('Reviews Given')}
          icon={Star}
          value={reviews?.total ?? UNKNOWN}
          action={{ label: t('View'), to: paths.myReviews }}
        />
        <Card as="section">
          <Heading>
            <CardTitle>{t('Upcoming Appointments')}</CardTitle>
            <TextLink to={paths.myVisits}>{t('View All')}</TextLink>
          </Heading>
          <VisitList query={upcoming} emptyTitle={t('No upcoming appointments')} />
        </Card>
        <Balances />
        <AccountCard />
      </Grid>
    </>
  );
}
