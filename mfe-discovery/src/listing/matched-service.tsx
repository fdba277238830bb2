import { dayOf, type FoundSalon } from '@nikhaar/contract';
import { formatDuration, formatPrice, formatRelativeDay, Muted, text } from '@nikhaar/shared-ui';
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

/** The service that made a salon a result, with its next free times. */
export function MatchedService({ salon }: { salon: FoundSalon }): ReactNode {
  const { match } = salon;
  if (!match) return null;

  const [first] = match.slots;
  const day = first && dayOf(Date.parse(first));
  const when = day ? formatRelativeDay(day, salon.today.date) : 'No free times online';

  return (
    <>
      <div>
        <Row>
          <strong>{match.name}</strong>
          <Price>{formatPrice(match.price, match.price_from)}</Price>
        </Row>
        <Muted>{`${formatDuration(match.duration)} · ${when}`}</Muted>
      </div>
      {day && (
        <FreeTimeLinks salonId={salon.id} serviceId={match.service_id} day={day} starts={match.slots} />
      )}
    </>
  );
}
