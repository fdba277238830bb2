import { listExceptions, type Salon, WEEKDAYS, weekdayOf } from '@nikhaar/contract';
import { CardTitle, color, Eyebrow, msg, text, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const SHOWN_EXCEPTIONS = 6;

const DAY_NAMES = {
  monday: msg('Monday'),
  tuesday: msg('Tuesday'),
  wednesday: msg('Wednesday'),
  thursday: msg('Thursday'),
  friday: msg('Friday'),
  saturday: msg('Saturday'),
  sunday: msg('Sunday'),
};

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
  const t = useT();
  const { data: exceptions = [] } = useQuery(apiQuery(listExceptions, { params: { id: salon.id } }));
  const today = weekdayOf(salon.today.date);

  return (
    <Frame>
      <CardTitle>{t('Business Hours')}</CardTitle>
      <dl>
        {WEEKDAYS.map((weekday) => {
          const name = t(DAY_NAMES[weekday]);
          const isToday = weekday === today;
          return (
            <Line key={weekday} $isToday={isToday}>
              <dt>{isToday ? t('{name} (today)', { name }) : name}</dt>
              <dd>{t.hours(isToday ? salon.today : salon.business_hours[weekday])}</dd>
            </Line>
          );
        })}
      </dl>
      {exceptions.length > 0 && (
        <>
          <Eyebrow>{t('Closures and special hours')}</Eyebrow>
          <dl>
            {exceptions.slice(0, SHOWN_EXCEPTIONS).map((exception) => (
              <Line key={exception.date}>
                <dt>{t.day(exception.date)}</dt>
                <dd>{t.hours(exception)}</dd>
              </Line>
            ))}
          </dl>
        </>
      )}
    </Frame>
  );
}
