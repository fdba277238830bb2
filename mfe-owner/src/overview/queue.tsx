import {
  confirmQueue,
  getQueue,
  joinQueue,
  MINUTE_MS,
  type Queue as QueueState,
  type Visit,
} from '@nikhaar/contract';
import { Button, Card, formatTime, Muted } from '@nikhaar/shared-ui';
import { ActionButton, Row, RowDetails, Stack, toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE, useWrite } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Ticket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { WishDialog } from '../diary/add/wish-dialog';
import { Headed, Lines } from '../kit/headed';
import { Loaded } from '../kit/loaded';
import { describeWait, ExpectedRow, WalkInRow } from './queue-rows';

/** A booked visit is listed from this long before its time until this long after, or until it has started. */
const DUE_MS = 20 * MINUTE_MS;

function expectedAmong(visits: readonly Visit[], now: number): Visit[] {
  return visits.filter(
    ({ status, source, date, ends_at, arrived_at, started_at }) =>
      status === 'confirmed' &&
      !started_at &&
      (arrived_at
        ? now < Date.parse(ends_at)
        : source !== 'walk_in' && Math.abs(Date.parse(date) - now) <= DUE_MS),
  );
}

function PublicWait({ salonId, queue: { shown_until } }: { salonId: number; queue: QueueState }): ReactNode {
  const write = useWrite();
  return (
    <Row as="li">
      <RowDetails>
        <Muted>
          {shown_until
            ? `Your page shows this wait until ${formatTime(shown_until)}, unless you confirm it again.`
            : 'Customers see no wait at present.'}
        </Muted>
      </RowDetails>
      <ActionButton variant="outline" action={() => write(confirmQueue, { params: { id: salonId } })}>
        {shown_until ? 'Confirm Wait' : 'Show It'}
      </ActionButton>
    </Row>
  );
}

/** Who is waiting: walk-ins with their tokens, and booked clients who are due or have come. */
export function Queue({
  salonId,
  visits,
  now,
}: {
  salonId: number;
  visits: readonly Visit[];
  now: number;
}): ReactNode {
  const params = { id: salonId };
  const query = useQuery({ ...apiQuery(getQueue, { params }), ...LIVE });
  const write = useWrite();
  const [isAdding, setAdding] = useState(false);
  const expected = expectedAmong(visits, now);
  const walkedOut = query.data?.walked_out;

  return (
    <Headed title="Queue" aside={walkedOut ? <Muted>{walkedOut} walked out today</Muted> : undefined}>
      <Stack $gap={12}>
        <Loaded query={query}>
          {(queue) => (
            <Card $flush>
              <Lines>
                {expected.map((visit) => (
                  <ExpectedRow key={visit.id} visit={visit} />
                ))}
                {queue.waiting.map((entry) => (
                  <WalkInRow key={entry.id} entry={entry} />
                ))}
                <Muted as="li">
                  {expected.length + queue.waiting.length === 0 && 'Nobody is waiting. '}A new walk-in:{' '}
                  {describeWait(queue.next_wait_minutes).toLowerCase()}.
                </Muted>
                {queue.shows_wait && <PublicWait salonId={salonId} queue={queue} />}
              </Lines>
            </Card>
          )}
        </Loaded>
        <Button variant="outline" fullWidth onClick={() => setAdding(true)}>
          <Ticket />
          Give a Token
        </Button>
      </Stack>
      {isAdding && (
        <WishDialog
          salonId={salonId}
          title="Add to the Queue"
          submitLabel="Add to Queue"
          onSubmit={(body) =>
            write(joinQueue, { params, body }, ({ token, client_name, wait_minutes }) =>
              toastDone({
                title: `Token ${token} for ${client_name}`,
                text: `${describeWait(wait_minutes)}.`,
              }),
            )
          }
          onClose={() => setAdding(false)}
        />
      )}
    </Headed>
  );
}
