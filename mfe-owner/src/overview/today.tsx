import { dayOf, getDayBook, listDepositTasks, listOwnerVisits, type MySalon, paths } from '@nikhaar/contract';
import { Button, ErrorState, radius, Skeleton, TextLink } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { AddDialog } from '../diary/add/add-dialog';
import { diaryQuery } from '../diary/diary-query';
import type { Opening } from '../diary/opening';
import { useKeptDiary } from '../diary/use-kept-diary';
import { Headed } from '../kit/headed';
import { VisitActions } from '../visits/desk/visit-actions';
import { StaleNotice } from '../visits/stale-notice';
import { CloseNudge } from './close-nudge';
import { DayTakings } from './day-takings';
import { DepositsStrip } from './deposits-strip';
import { InTheChair } from './in-the-chair';
import { Queue } from './queue';
import { RemindersNudge } from './reminders-nudge';
import { Requests, RequestsStrip } from './requests';

const MOST_REQUESTS = 3;

/** The takings, the chairs and the requests. On a wide screen the chairs have a column to themselves. */
const Layout = styled(Stack)`
  @media (min-width: 1100px) {
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    column-gap: 24px;

    > :nth-child(2) {
      grid-area: 1 / 2 / 3;
    }
  }
`;

/** One salon's day as it stands. */
export function Today({ salon, now }: { salon: MySalon; now: number }): ReactNode {
  const salonId = salon.id;
  const today = dayOf(now);
  const input = { params: { id: salonId }, query: { date: today } };
  const book = useQuery({ ...apiQuery(getDayBook, input), ...LIVE });
  const diary = useQuery({ ...diaryQuery(input), ...LIVE });
  const requests = useQuery({
    ...apiQuery(listOwnerVisits, {
      query: { salon_id: salonId, status: 'pending', bucket: 'upcoming', per_page: MOST_REQUESTS },
    }),
    ...LIVE,
  });
  const { data: deposits } = useQuery({
    ...apiQuery(listDepositTasks, { params: { id: salonId } }),
    ...LIVE,
  });
  useKeptDiary(salon, today, diary.data, diary.dataUpdatedAt);
  const [opening, setOpening] = useState<Opening>();

  const waitFor = ({ error, refetch }: typeof diary | typeof requests): ReactNode =>
    error ? (
      <ErrorState error={error} onRetry={refetch} titleAs="h3" />
    ) : (
      <Skeleton $height="200px" $radius={radius.card} />
    );
  const toDiary = (
    <TextLink to={paths.diary({ salon: salonId })}>
      Open Diary
      <ChevronRight />
    </TextLink>
  );

  return (
    <VisitActions>
      <Layout>
        <Stack $gap={12}>
          <DayTakings salonId={salonId} book={book.data} />
          <StaleNotice error={book.error ?? (diary.data ? diary.error : null)} />
          {requests.data && <RequestsStrip requests={requests.data} today={today} />}
          {deposits && <DepositsStrip salonId={salonId} tasks={deposits} />}
          {book.data && diary.data && (
            <CloseNudge
              salonId={salonId}
              book={book.data}
              open={diary.data.days[0]?.open ?? null}
              now={now}
            />
          )}
          <RemindersNudge salonId={salonId} />
        </Stack>
        <Stack>
          <Headed title="In the Chair" aside={toDiary}>
            <Stack $gap={12}>
              {diary.data ? <InTheChair salonId={salonId} diary={diary.data} now={now} /> : waitFor(diary)}
              <Button variant="outline" fullWidth onClick={() => setOpening({ startsAt: Date.now() })}>
                <UserPlus />
                Add Walk-in
              </Button>
            </Stack>
          </Headed>
          <Queue salonId={salonId} visits={diary.data?.visits ?? []} now={now} />
        </Stack>
        {requests.data ? (
          <Requests requests={requests.data} today={today} claims={deposits?.claims ?? []} />
        ) : (
          <Headed title="Requests">{waitFor(requests)}</Headed>
        )}
      </Layout>
      <AddDialog salonId={salonId} opening={opening} onClose={() => setOpening(undefined)} />
    </VisitActions>
  );
}
