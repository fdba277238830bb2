import type { BookingChoice } from '@nikhaar/contract';
import { type Day, dayOf, paths } from '@nikhaar/contract';
import { clockAt, color, motion, radius, text, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { useBookingGate } from './use-booking-gate';

const SHOWN = 3;

/** Spread into a query for a glimpse of free times. The booking page, where they are taken, asks more often. */
export const GLIMPSE = { refetchOnWindowFocus: 'always', refetchInterval: 30_000 } as const;

const Row = styled.div`
  display: grid;
  grid-template-columns: repeat(${SHOWN}, minmax(0, 1fr));
  gap: 6px;
`;

const Time = styled(Link)`
  display: grid;
  place-content: center;
  min-height: 44px;
  border-radius: ${radius.field};
  background: ${color.blush};
  color: ${color.plum};
  font-size: ${text.small};
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
  transition: background-color ${motion.quick};

  &:hover {
    background: ${color.plum};
    color: ${color.surface};
  }

  small {
    font-size: ${text.caption};
    font-weight: 400;
  }
`;

interface FreeTimeLinksProps {
  salonId: number;
  choice: Pick<BookingChoice, 'service' | 'gender'>;
  /** The day that the text beside the links names. A start on another day says which. */
  day: Day;
  starts: readonly string[];
}

export function FreeTimeLinks({ salonId, choice, day, starts }: FreeTimeLinksProps): ReactNode {
  const t = useT();
  const stopOtherRoles = useBookingGate();
  return (
    <Row>
      {starts.slice(0, SHOWN).map((start) => {
        const date = dayOf(Date.parse(start));
        return (
          <Time
            key={start}
            to={paths.book(salonId, { ...choice, date, time: clockAt(start) })}
            rel="nofollow"
            aria-label={t('Book {dateTime}', { dateTime: t.dateTime(start) })}
            onClick={stopOtherRoles}
          >
            {date !== day && <small>{t.day(date, 'd MMM')}</small>} {t.time(start)}
          </Time>
        );
      })}
    </Row>
  );
}
