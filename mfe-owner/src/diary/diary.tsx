import { dayOf, instantAt } from '@nikhaar/contract';
import {
  Button,
  bottomBarHeight,
  Card,
  ErrorState,
  media,
  Skeleton,
  screenHeight,
  shadow,
  size,
} from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { LIVE, useNow } from '@nikhaar/shared-ui/data';
import { PageMeta, STATUS_LOOKS } from '@nikhaar/shared-ui/salon';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { VisitActions } from '../visits/desk/visit-actions';
import { StaleNotice } from '../visits/stale-notice';
import { StatusFilter, useStatusFilter } from '../visits/status-filter';
import { VisitsHeader } from '../visits/visits-header';
import { AddDialog } from './add/add-dialog';
import { columnOf, hoursShown } from './columns';
import { DiaryFooter } from './diary-footer';
import { diaryQuery } from './diary-query';
import { DiaryToolbar } from './diary-toolbar';
import { roomsOn } from './grid/room-column';
import { TimeGrid } from './grid/time-grid';
import { NewBookingsMenu } from './new-bookings-menu';
import type { Opening } from './opening';
import { PrintedDay } from './printed-day';
import { useKeptDiary } from './use-kept-diary';
import { useNewBookings } from './use-new-bookings';
import { usePeriod } from './use-period';
import { WeekAgenda } from './week-agenda';

/** Often enough that a booking shows within ten seconds even when one refresh is slow. */
const WATCHED = { ...LIVE, refetchInterval: 5000, refetchIntervalInBackground: true };

/** On a phone the day starts under one row of controls. The rest unfold between that row and the day. */
const Page = styled.div<{ $showsOptions: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);

  ${media.phone} {
    margin-block: -24px;
    ${({ $showsOptions }) => !$showsOptions && '[data-filter] { display: none; }'}
  }

  @media print {
    display: none;
  }
`;

const Heading = styled.div<{ $showsOptions: boolean }>`
  ${media.phone} {
    ${({ $showsOptions }) =>
      $showsOptions
        ? 'padding-top: 24px;'
        : 'position: absolute; clip-path: inset(100%); h1 ~ * { display: none; }'}
  }
`;

const Stale = styled.div`
  margin-block: 0 12px;

  ${media.phone} {
    margin-top: 12px;
  }
`;

/** With the toolbar above it, it makes one card. */
const Board = styled(Card)`
  border-top: 0;
  border-top-left-radius: 0;
  border-top-right-radius: 0;

  ${media.phone} {
    order: 1;
    margin-inline: calc(-1 * ${size.gutter});
    border: 0;
    border-radius: 0;
  }
`;

const NewBooking = styled(Button)`
  ${media.phone} {
    position: fixed;
    right: 16px;
    bottom: calc(16px + ${bottomBarHeight});
    z-index: 2;
    box-shadow: ${shadow.overlay};
  }
`;

export function Diary({ choice }: { choice: SalonChoice }): ReactNode {
  const { salon } = choice;
  const now = useNow();
  const filters = useFilters();
  const status = useStatusFilter();
  const period = usePeriod(now);
  const [opening, setOpening] = useState<Opening>();
  const [showsOptions, setShowsOptions] = useState(false);

  const {
    data: diary,
    error,
    refetch,
    isPlaceholderData,
    dataUpdatedAt,
  } = useQuery({
    ...diaryQuery({ params: { id: salon.id }, query: { date: period.first, days: period.days } }),
    ...WATCHED,
    placeholderData: keepPreviousData,
  });
  useKeptDiary(salon, dayOf(now), isPlaceholderData ? undefined : diary, dataUpdatedAt);
  const news = useNewBookings(diary?.latest_online);

  const members = diary?.members ?? [];
  const member = members.find(({ id }) => id === Number(filters.get('member')));
  const shown = member ? [member] : members;
  const columns = diary?.days.flatMap((day) => shown.map((each) => columnOf(diary, day, each))) ?? [];
  const isWeek = period.days === 7;
  const scope = [member?.name, status && STATUS_LOOKS[status].label, choice.salons.length > 1 && salon.name];

  function addBooking(): void {
    const opensAt =
      diary?.days.find(({ date }) => date === period.date)?.open?.start ?? hoursShown([], []).start;
    const startsAt = period.date === dayOf(now) ? Date.now() : instantAt(period.date, opensAt);
    setOpening({ startsAt, staffId: member?.removed ? undefined : member?.id });
  }

  function page(): ReactNode {
    if (!diary && error)
      return <ErrorState title="Failed to fetch appointments" error={error} onRetry={refetch} />;
    // The day before is kept for the toolbar alone: a tap on its grid would book the wrong day.
    if (!diary || isPlaceholderData)
      return (
        <Skeleton
          role="status"
          aria-label="Loading the diary"
          $height={`max(420px, ${screenHeight} - 300px)`}
          $radius="0"
        />
      );
    if (isWeek && shown.length > 1) return <WeekAgenda days={diary.days} {...{ columns, now, status }} />;
    return (
      <TimeGrid
        key={period.title}
        by={isWeek ? 'day' : 'member'}
        hours={hoursShown(diary.days, columns)}
        rooms={isWeek || member ? [] : roomsOn(diary, period.first)}
        onOpen={setOpening}
        {...{ columns, now, status }}
      />
    );
  }

  return (
    <VisitActions>
      <PageMeta title={news.bookings.length > 0 ? `(${news.bookings.length}) Diary` : 'Diary'} noindex />
      <Page $showsOptions={showsOptions}>
        <Heading $showsOptions={showsOptions}>
          <VisitsHeader view="calendar">
            <SalonPicker {...choice} />
            <StatusFilter />
          </VisitsHeader>
        </Heading>
        {diary && error && (
          <Stale>
            <StaleNotice error={error} />
          </Stale>
        )}
        <DiaryToolbar
          period={period}
          members={members}
          member={member}
          scope={scope.filter(Boolean).join(' · ')}
          showsOptions={showsOptions}
          onToggleOptions={() => setShowsOptions(!showsOptions)}
        >
          <NewBookingsMenu {...news} />
          <NewBooking onClick={addBooking}>
            <Plus />
            New Booking
          </NewBooking>
        </DiaryToolbar>
        <Board $flush>{page()}</Board>
        <DiaryFooter salonId={salon.id} unsettled={diary?.unsettled ?? 0} />
      </Page>
      {diary && !isPlaceholderData && (
        <PrintedDay title={`${salon.name}: ${period.title}`} columns={columns} withDates={isWeek} />
      )}
      <AddDialog salonId={salon.id} opening={opening} onClose={() => setOpening(undefined)} />
    </VisitActions>
  );
}
