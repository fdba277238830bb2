import { dayOf, type FoundSalon } from '@nikhaar/contract';
import { Muted, text, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FreeTimeLinks } from '../booking/free-time-links';

const Row = styled.div`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 12px;
  font-size: ${text.control};
  overflow-wrap: anywhere;
`;

const Price = styled.strong`
  font-size: ${text.lead};
  white-space: nowrap;
`;

/** The services that made a salon a result, with their next free times. */
export function MatchedService({ salon }: { salon: FoundSalon }): ReactNode {
  const t = useT();
  const { match } = salon;
  if (!match) return null;

  const services = [match, ...match.also];
  const total = (field: 'price' | 'duration'): number => services.reduce((sum, each) => sum + each[field], 0);
  const choice = { service: services.map(({ service_id }) => service_id).join(), gender: match.staff_gender };
  const [first] = match.slots;
  const day = first && dayOf(Date.parse(first));
  const when = day ? t.relativeDay(day, salon.today.date) : t('No free times online');

  return (
    <>
      <div>
        <Row>
          <strong>{services.map(({ name }) => name).join(' + ')}</strong>
          <Price>
            {t.price(
              total('price'),
              services.some((each) => each.price_from),
            )}
          </Price>
        </Row>
        <Muted>{`${t.duration(total('duration'))} · ${when}`}</Muted>
      </div>
      {day && <FreeTimeLinks salonId={salon.id} choice={choice} day={day} starts={match.slots} />}
    </>
  );
}
