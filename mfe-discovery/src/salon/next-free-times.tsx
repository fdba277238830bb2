import { getAvailability, getAvailableDays, type Salon, type Service } from '@nikhaar/contract';
import { Muted, radius, Skeleton, text, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FreeTimeLinks, GLIMPSE } from '../booking/free-time-links';

const Frame = styled.div`
  font-size: ${text.small};

  > p:first-of-type {
    margin-bottom: 8px;
  }
`;

export function NextFreeTimes({ salon, service }: { salon: Salon; service: Service }): ReactNode {
  const t = useT();
  const params = { id: salon.id };
  const wish = { service_id: service.id };

  const days = useQuery({ ...apiQuery(getAvailableDays, { params, query: wish }), ...GLIMPSE });
  const day = days.data?.find(({ free }) => free > 0)?.date;
  const times = useQuery({
    ...apiQuery(getAvailability, { params, query: { ...wish, date: day ?? salon.today.date } }),
    ...GLIMPSE,
    enabled: Boolean(day),
  });

  function content(): ReactNode {
    if (day && times.data?.slots.length) {
      return (
        <FreeTimeLinks
          salonId={salon.id}
          choice={{ service: service.id }}
          day={day}
          starts={times.data.slots}
        />
      );
    }
    if (days.isError || times.isError)
      return <p>{t('The free times did not load. Book Now shows them all.')}</p>;
    if (days.isPending || (day && times.isPending)) return <Skeleton $height="44px" $radius={radius.field} />;
    return (
      <p>
        {t('None online just now. Try another service, or call {phone_display}.', {
          phone_display: salon.phone_display,
        })}
      </p>
    );
  }

  return (
    <Frame>
      <strong>{t('Next free times')}</strong>
      <Muted>
        {day
          ? `${t.relativeDay(day, salon.today.date)} · ${service.name}`
          : t('For {name}', { name: service.name })}
      </Muted>
      {content()}
    </Frame>
  );
}
