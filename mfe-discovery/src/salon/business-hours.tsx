import { listExceptions, type Salon, WEEKDAYS, weekdayOf } from '@nikhaar/contract';
import { CardTitle, color, Eyebrow, formatDay, formatHours, text } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const SHOWN_EXCEPTIONS = 6;

const Frame = styled.section`
  display: grid;
  gap: 12px;

  dl + p {
    margin-top: 4px;
  }
`;

const Line = styled.div<{ $isToday?: boolean }>`
  display: flex;
  justify-content: space-between;
  gap: 12px;
  padding-block: 4px;
  font-size: ${text.small};
  ${({ $isToday }) => $isToday && `color: ${color.plum}; font-weight: 600;`}
`;

export function BusinessHours({ salon }: { salon: Salon }): ReactNode {
  const { data: exceptions = [] } = useQuery(apiQuery(listExceptions, { params: { id: salon.id } }));
  const today = weekdayOf(salon.today.date);

  return (
    <Frame>
      <CardTitle>Business Hours</CardTitle>
      <dl>
        {WEEKDAYS.map((weekday) => {
          const name = weekday.charAt(0).toUpperCase() + weekday.slice(1);
          const isToday = weekday === today;
          return (
            <Line key={weekday} $isToday={isToday}>
              <dt>{isToday ? `${name} (today)` : name}</dt>
              <dd>{formatHours(isToday ? salon.today : salon.business_hours[weekday])}</dd>
            </Line>
          );
        })}
      </dl>
      {exceptions.length > 0 && (
        <>
          <Eyebrow>Closures and special hours</Eyebrow>
          <dl>
            {exceptions.slice(0, SHOWN_EXCEPTIONS).map((exception) => (
              <Line key={exception.date}>
                <dt>{formatDay(exception.date)}</dt>
                <dd>{formatHours(exception)}</dd>
              </Line>
            ))}
          </dl>
        </>
      )}
    </Frame>
  );
}
