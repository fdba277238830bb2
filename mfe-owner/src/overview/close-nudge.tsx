import { type DayBook, minuteOfDay, paths, type Range } from '@nikhaar/contract';
import { formatDay, formatRupees, formatTime, type Tone } from '@nikhaar/shared-ui';
import { ChevronRight, Lock, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Strip } from '../day-book/strip';

const MINUTES_BEFORE_CLOSING = 30;

interface Nudge {
  tone: Tone;
  title: string;
  text: string;
  date?: string;
}

interface CloseNudgeProps {
  salonId: number;
  book: DayBook;
  /** Today's opening hours. */
  open: Range | null;
  now: number;
}

function nudgeFor({ book, open, now }: CloseNudgeProps): Nudge | undefined {
  if (book.close) {
    const title = `Day closed at ${formatTime(book.close.closed_at)}`;
    return { tone: 'success', title, text: "later money goes to tomorrow's book" };
  }
  // Closing today counts the cash of earlier days too, so at closing time it is all that is asked for.
  if (book.entries.length > 0 && minuteOfDay(now) >= (open?.end ?? 0) - MINUTES_BEFORE_CLOSING) {
    const text = `${formatRupees(book.expected_cash)} should be in the drawer`;
    return { tone: 'brand', title: 'Close the day', text };
  }
  const date = book.unclosed_day;
  if (date)
    return { tone: 'warning', title: `${formatDay(date)} was not closed`, text: 'count its cash', date };
  if (book.can_set_opening && book.opening_cash === 0)
    return { tone: 'neutral', title: 'Set the opening cash', text: 'what the drawer held this morning' };
  return undefined;
}

export function CloseNudge(props: CloseNudgeProps): ReactNode {
  const nudge = nudgeFor(props);
  if (!nudge) return null;
  return (
    <Strip as={Link} to={paths.dayClose({ salon: props.salonId, date: nudge.date })} $tone={nudge.tone}>
      {props.book.close ? <Lock size={18} /> : <Wallet size={18} />}
      <span>
        <strong>{nudge.title}</strong> · {nudge.text}
      </span>
      <ChevronRight size={18} />
    </Strip>
  );
}
