import { type Day, type DayBook, listUnsettledVisits, paths, sumOf, type Visit } from '@nikhaar/contract';
import { formatDay, formatRupees, Notice, TextLink } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { EntryDialog } from '../day-book/entry-dialog';
import { HeadButton, Headed } from '../kit/headed';
import { VisitActions } from '../visits/desk/visit-actions';
import { StaleNotice } from '../visits/stale-notice';
import { Cashless } from './cashless';
import { CloseBar } from './close-bar';
import { ClosedDay } from './closed-day';
import { Count } from './count';
import { Drawer } from './drawer';
import { Leftovers } from './leftovers';
import { SettleDialog } from './settle-dialog';
import { Tips, tipOf, tipsIn } from './tips';
import { Unrecorded } from './unrecorded';
import { useClosing } from './use-closing';

const MOST_LEFTOVERS = 5;

export const Halves = styled(Stack)`
  /* Keeps a focused control clear of the pinned bar. */
  * {
    scroll-margin-bottom: 120px;
  }

  @media screen and (min-width: 1100px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 24px;
  }
`;

interface DayStepsProps {
  salonId: number;
  book: DayBook;
  today: Day;
  /** The day whose book takes new money: today, or tomorrow once today is closed. */
  openDay: Day;
}

function whyNotCountable({
  book: { date, close, can_close },
  today,
  openDay,
}: DayStepsProps): string | undefined {
  if (close || date === today) return undefined;
  if (date > openDay) return 'This day has not begun.';
  if (date > today)
    return `Today is closed, so new money goes here. This book can be closed on ${formatDay(date)}.`;
  return can_close
    ? `This day was never closed. Count only the cash that it ended with. New money goes to the book of ${formatDay(openDay)}.`
    : 'This day was not closed by itself. Its cash was counted at the next close.';
}

/** A day's book, as the numbered steps of closing it. A step with nothing to do is left out. */
export function DaySteps(props: DayStepsProps): ReactNode {
  const { salonId, book, today, openDay } = props;
  const isOpen = book.date === openDay;
  const unsettled = useQuery({
    ...apiQuery(listUnsettledVisits, { params: { id: salonId }, query: { per_page: MOST_LEFTOVERS } }),
    ...LIVE,
    enabled: isOpen,
  });
  const { items: leftovers = [], total = 0 } = (isOpen && unsettled.data) || {};
  const closing = useClosing(salonId, book, total);
  const [settling, setSettling] = useState<Visit>();
  const [isAdding, setAdding] = useState(false);

  const unrecorded = book.entries.filter(
    ({ method, can_correct }) => !book.close && method === 'unrecorded' && can_correct,
  );
  const tips = sumOf(tipsIn(book, isOpen).map(tipOf));
  const firstSteps = [total > 0 && 'leftovers', unrecorded.length > 0 && 'methods', tips > 0 && 'tips'];
  const steps = [...firstSteps.filter(Boolean), 'drawer', 'count', 'cashless'];
  const stepOf = (name: string): number => (book.can_close ? steps.indexOf(name) + 1 : 0);
  const note = whyNotCountable(props);

  const allLeftovers = total > leftovers.length && (
    <TextLink to={paths.endOfDay(salonId)}>See all {total}</TextLink>
  );
  const addEntry = isOpen && (
    <HeadButton onClick={() => setAdding(true)}>
      <Plus size={16} />
      Cash In or Out
    </HeadButton>
  );
  const drawer = (
    <Headed step={stepOf('drawer')} title="Cash Drawer" aside={addEntry}>
      <Drawer salonId={salonId} book={book} />
    </Headed>
  );

  return (
    <VisitActions>
      <Stack>
        {note && <Notice>{note}</Notice>}
        {isOpen && <StaleNotice error={unsettled.error} />}
        {total > 0 && (
          <Headed step={stepOf('leftovers')} title="Settle Appointments" aside={allLeftovers}>
            <Leftovers visits={leftovers} onSettle={setSettling} />
          </Headed>
        )}
        {unrecorded.length > 0 && (
          <Headed step={stepOf('methods')} title="How Were These Paid?">
            <Unrecorded entries={unrecorded} />
          </Headed>
        )}
        <Halves>
          <Stack>
            {book.close && (
              <ClosedDay salonId={salonId} book={book} close={book.close} isToday={book.date === today} />
            )}
            {tips > 0 && (
              <Headed
                step={stepOf('tips')}
                title={isOpen ? 'Hand Out Tips' : 'Tips'}
                aside={<strong>{formatRupees(tips)}</strong>}
              >
                <Tips salonId={salonId} book={book} isReadOnly={!isOpen} />
              </Headed>
            )}
            {!book.close && drawer}
          </Stack>
          <Stack>
            {book.close && drawer}
            {book.can_close && (
              <Count step={stepOf('count')} expected={book.expected_cash} closing={closing} />
            )}
            <Headed step={stepOf('cashless')} title={book.can_close ? 'Check UPI and Card' : 'UPI and Card'}>
              <Cashless book={book} />
            </Headed>
          </Stack>
        </Halves>
        {book.can_close && <CloseBar closing={closing} isToday={book.date === today} />}
      </Stack>
      {closing.question}
      {settling && <SettleDialog visit={settling} onClose={() => setSettling(undefined)} />}
      {isAdding && (
        <EntryDialog
          title="Cash In or Out"
          salonId={salonId}
          kinds={['expense', 'cash_in', 'cash_out', 'salary_advance', 'tip_payout']}
          onClose={() => setAdding(false)}
        />
      )}
    </VisitActions>
  );
}
