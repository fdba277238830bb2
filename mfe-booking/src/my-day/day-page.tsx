import {
  addDays,
  clockOf,
  day,
  dayOf,
  getStylistDay,
  type KeptDay,
  type StylistDay,
  type Workplace,
} from '@nikhaar/contract';
import {
  Button,
  EmptyState,
  ErrorState,
  formatClock,
  formatRelativeDay,
  formatTime,
  Muted,
  PageSpinner,
} from '@nikhaar/shared-ui';
import { ThisDevice, useFilters, useKeptDay } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull, LIVE, useNow } from '@nikhaar/shared-ui/data';
import { STATUS_LOOKS } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TimeOffCard, VisitCard } from './cards';
import { Frame, NoLogin } from './frame';
import { Stepper } from './stepper';

const Cards = styled.ol`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
`;

const Hours = styled(Muted)`
  text-align: center;
`;

function describeHours({ working, time_off }: StylistDay): string {
  if (time_off.some(({ kind }) => kind === 'leave')) return 'You are on leave';
  const shifts = working.map(
    ({ start, end }) => `${formatClock(clockOf(start))} - ${formatClock(clockOf(end))}`,
  );
  return shifts.length > 0 ? `Working ${shifts.join(', ')}` : 'Not a working day';
}

function Agenda({ agenda }: { agenda: StylistDay }): ReactNode {
  const entries = [...agenda.visits, ...agenda.time_off.filter(({ kind }) => kind === 'block')].sort((a, b) =>
    a.starts_at.localeCompare(b.starts_at),
  );
  return (
    <>
      <Hours>{describeHours(agenda)}</Hours>
      {entries.length === 0 ? (
        <EmptyState title="No appointments" text="New bookings appear here by themselves." />
      ) : (
        <Cards aria-label="Appointments">
          {entries.map((entry) =>
            'items' in entry ? (
              <VisitCard key={entry.id} visit={entry} />
            ) : (
              <TimeOffCard key={`off-${entry.id}`} timeOff={entry} />
            ),
          )}
        </Cards>
      )}
    </>
  );
}

function keptOf(agenda: StylistDay, title: string, seenAt: number): KeptDay {
  const entries = agenda.visits.map(({ starts_at, ends_at, client_name, items, status }) => ({
    when: [starts_at, ends_at].map((instant) => formatTime(Date.parse(instant))).join(' - '),
    who: client_name,
    what: `${items.map(({ name }) => name).join(', ')} · ${STATUS_LOOKS[status].label}`,
  }));
  return { title, date: agenda.date, seenAt, sections: [{ heading: describeHours(agenda), entries }] };
}

function MyDay({ salon_id: salonId, salon_name }: Workplace): ReactNode {
  const filters = useFilters();
  const today = dayOf(useNow());
  const date = day.safeParse(filters.get('date')).data ?? today;
  const { data, error, refetch, dataUpdatedAt } = useQuery({
    ...apiQueryOrNull(getStylistDay, { params: { id: salonId }, query: { date } }),
    ...LIVE,
  });
  useKeptDay('my-day', salonId, data?.date === today ? keptOf(data, salon_name, dataUpdatedAt) : undefined);
  if (data === null) return <NoLogin />;
  const waiting = error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;

  return (
    <>
      <Stepper unit="day" onStep={(by) => filters.set({ date: addDays(date, by) })}>
        {formatRelativeDay(date, today)}
      </Stepper>
      {data ? <Agenda agenda={data} /> : waiting}
      {date !== today && (
        <Button variant="outline" onClick={() => filters.set({ date: undefined })}>
          Back to Today
        </Button>
      )}
      <ThisDevice app="my-day" />
    </>
  );
}

export function Component(): ReactNode {
  return (
    <Frame title="My Day" tab="myDay">
      {(workplace) => <MyDay {...workplace} />}
    </Frame>
  );
}
