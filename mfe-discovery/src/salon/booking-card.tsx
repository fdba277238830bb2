import { paths, type Salon } from '@nikhaar/contract';
import { ButtonLink, Card, CardTitle, color, Muted, Rating, useT } from '@nikhaar/shared-ui';
import { WaitBadge } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { BadgeCheck, Clock, ShieldCheck, Users, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { BookButton } from '../booking/book-button';
import { IconList } from './icon-list';
import { menuQuery } from './menu/menu-query';
import { menuSections } from './menu/menu-sections';
import { NextFreeTimes } from './next-free-times';

const Frame = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

const Head = styled.div`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 8px;

  p {
    display: flex;
    grid-column: span 2;
    align-items: center;
    gap: 8px;
  }
`;

export function BookingCard({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const { data: menu = [] } = useQuery(menuQuery(salon.id));
  const firstService = menuSections(menu)[0]?.services[0];

  return (
    <Frame $raised>
      <Head>
        <CardTitle>{t('Book an Appointment')}</CardTitle>
        <Rating rating={salon.rating} />
        <Muted>
          <Clock size={16} />
          {salon.today.isOpen ? t('Open today {hours}', { hours: t.hours(salon.today) }) : t('Closed today')}
        </Muted>
      </Head>
      {salon.wait_minutes !== null && (
        <p>
          <WaitBadge salon={salon} />
        </p>
      )}
      {salon.is_active && salon.service_count > 0 ? (
        firstService && <NextFreeTimes salon={salon} service={firstService} />
      ) : (
        <Muted>{t('This salon is not taking online bookings.')}</Muted>
      )}
      <BookButton salon={salon} size="large" fullWidth />
      {salon.is_active && salon.service_count > 0 && (
        <ButtonLink variant="outline" fullWidth rel="nofollow" to={paths.party(salon.id)}>
          <Users />
          {t('Plan for a Group')}
        </ButtonLink>
      )}
      <IconList $iconColor={color.confirmed}>
        <li>
          <ShieldCheck size={16} />
          {t('Secure booking')}
        </li>
        <li>
          <Wallet size={16} />
          {t('Pay at salon')}
        </li>
        {salon.is_active && (
          <li>
            <BadgeCheck size={16} />
            {t('Approved salon')}
          </li>
        )}
      </IconList>
    </Frame>
  );
}
