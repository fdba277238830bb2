import { addDays, type DayBook, type DayClose, getDayBook, paths, reopenDay } from '@nikhaar/contract';
import {
  Button,
  Card,
  formatCount,
  formatDateTime,
  formatDay,
  formatRupees,
  Muted,
} from '@nikhaar/shared-ui';
import { Stack, useChange, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { Amount, Amounts } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, LockOpen, Printer, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { signedRupees } from '../day-book/book';
import { Strip } from '../day-book/strip';
import { Headed } from '../kit/headed';
import { Row } from '../kit/layout';
import { Difference } from './count';

export const OnScreen = styled(Stack)`
  @media print {
    display: none;
  }
`;

function LaterMoney({ salonId, date }: { salonId: number; date: string }): ReactNode {
  const { data } = useQuery({
    ...apiQuery(getDayBook, { params: { id: salonId }, query: { date } }),
    ...LIVE,
  });
  const count = data?.entries.length ?? 0;
  return (
    <Strip as={Link} to={paths.dayClose({ salon: salonId, date })} $tone={count > 0 ? 'warning' : 'neutral'}>
      <Wallet size={18} />
      <span>
        Later money goes to the next day's book, {formatDay(date)}.{' '}
        {data && count > 0 && (
          <strong>
            It has {formatCount(count, 'entry', 'entries')}, with {signedRupees(data.by_method.cash)} in cash.
          </strong>
        )}
      </span>
      <ChevronRight size={18} />
    </Strip>
  );
}

interface ClosedDayProps {
  salonId: number;
  book: DayBook;
  close: DayClose;
  isToday: boolean;
}

/** The count that closed a day. */
export function ClosedDay({ salonId, book, close, isToday }: ClosedDayProps): ReactNode {
  const [ask, question] = useQuestion();
  const reopening = useChange((write) => write(reopenDay, { params: { id: close.id } }), {
    done: { title: 'Day reopened' },
  });
  const takenOut = close.counted_cash - close.left_cash;

  async function reopen(): Promise<void> {
    const isSure = await ask({
      title: `Reopen ${formatDay(close.date)}?`,
      text: `This count of ${formatRupees(close.counted_cash)} stays on record, and the day must be counted and closed again.`,
      confirmLabel: 'Reopen Day',
    });
    if (isSure) reopening.mutate();
  }

  return (
    <Headed title="Day Closed">
      <Card>
        <Stack $gap={12}>
          <Muted>
            By {close.closed_by} on {formatDateTime(close.closed_at)}
          </Muted>
          <Amounts>
            <Amount name="Takings" detail={formatCount(book.bills, 'bill')} amount={book.takings} />
            <Amount name="Expected cash" amount={close.expected_cash} />
            <Amount name="Counted" amount={close.counted_cash} />
            {takenOut > 0 && <Amount name="Taken out" amount={takenOut} />}
            <Amount name="Left in the drawer" amount={close.left_cash} isTotal />
          </Amounts>
          <Difference amount={close.counted_cash - close.expected_cash} />
          {(close.reason || close.note) && <p>{[close.reason, close.note].filter(Boolean).join(': ')}</p>}
          <OnScreen $gap={12}>
            {isToday && <LaterMoney salonId={salonId} date={addDays(close.date, 1)} />}
            <Row>
              <Button variant="outline" onClick={() => window.print()}>
                <Printer />
                Print
              </Button>
              {book.can_reopen && (
                <Button variant="outline" busy={reopening.isPending} onClick={reopen}>
                  <LockOpen />
                  Reopen Day
                </Button>
              )}
            </Row>
          </OnScreen>
        </Stack>
      </Card>
      {question}
    </Headed>
  );
}
