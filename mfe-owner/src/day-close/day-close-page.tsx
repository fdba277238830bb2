import { addDays, dayOf, getDayBook } from '@nikhaar/contract';
import { controlStyles, formatDay } from '@nikhaar/shared-ui';
import { Stack, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE, useNow } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { BookHeader } from '../day-book/book-header';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { isDay } from '../visits/desk/when-fields';
import { StaleNotice } from '../visits/stale-notice';
import { OnScreen } from './closed-day';
import { DaySteps, Halves } from './day-steps';
import { Entries } from './entries';
import { PastCloses } from './past-closes';

const TITLE = 'Day Close';

const DateInput = styled.input`
  ${controlStyles}
  min-height: 44px;
  padding-inline: 10px;
`;

function DayClose({ choice }: { choice: SalonChoice }): ReactNode {
  const { id } = choice.salon;
  const filters = useFilters();
  const today = dayOf(useNow());
  // A count that runs past midnight stays on the day that it began on.
  const [firstDay] = useState(today);
  const current = useQuery({ ...apiQuery(getDayBook, { params: { id }, query: { date: today } }), ...LIVE });
  const openDay = current.data?.close ? addDays(today, 1) : today;
  const given = filters.get('date');
  const date = isDay(given) && given <= addDays(today, 1) ? given : firstDay;
  const book = useQuery({ ...apiQuery(getDayBook, { params: { id }, query: { date } }), ...LIVE });

  return (
    <>
      <BookHeader
        title={TITLE}
        period={formatDay(date, 'EEE, d MMM yyyy')}
        choice={choice}
        unit="day"
        isLast={date >= openDay}
        onStep={(by) => filters.set({ date: addDays(date, by) })}
      >
        <DateInput
          type="date"
          aria-label="Go to date"
          max={openDay}
          value={date}
          onChange={({ target }) => isDay(target.value) && filters.set({ date: target.value })}
        />
      </BookHeader>
      <Loaded query={book}>
        {(data) => (
          <Stack>
            <StaleNotice error={book.error} />
            <DaySteps
              key={`${id} ${date} ${data.close?.id}`}
              salonId={id}
              book={data}
              today={today}
              openDay={openDay}
            />
            <Halves>
              <Entries entries={data.entries} isReadOnly={data.close !== null} />
              <OnScreen>
                <PastCloses key={id} salonId={id} />
              </OnScreen>
            </Halves>
          </Stack>
        )}
      </Loaded>
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title={TITLE} noindex />
      <SalonGate title={TITLE} purpose="close a day">
        {(choice) => <DayClose choice={choice} />}
      </SalonGate>
    </>
  );
}
