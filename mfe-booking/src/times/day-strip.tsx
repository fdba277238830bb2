import type { Day } from '@nikhaar/contract';
import { formatDay, IconButton, media, radius, text } from '@nikhaar/shared-ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useId } from 'react';
import { styled } from 'styled-components';
import { SolidOption } from './option';
import type { DayOffer } from './use-free-times';

type StripRef = RefObject<HTMLDivElement | null>;

const SPOKEN = new Intl.DateTimeFormat('en-IN', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

const NOTES = { free: null, full: 'Full', closed: 'Closed' };

// The padding leaves room for the focus ring, which a scrolling box would cut off.
const Strip = styled.div`
  position: relative;
  display: flex;
  gap: 8px;
  margin: -4px;
  padding: 4px;
  overflow-x: auto;
  scroll-behavior: smooth;
  scrollbar-width: none;
`;

const Tile = styled(SolidOption)`
  display: grid;
  flex: none;
  place-content: center;
  width: 60px;
  height: 80px;
  border-radius: ${radius.arch};
  font-size: ${text.caption};
  line-height: 1.35;
  text-align: center;

  strong {
    font-size: 1.25rem;
  }
`;

const Arrows = styled.span`
  display: flex;
  gap: 8px;

  ${media.phone} {
    display: none;
  }
`;

/** For a mouse, which cannot swipe the strip. */
export function StripArrows({ strip }: { strip: StripRef }): ReactNode {
  const scroll = (direction: number): void =>
    strip.current?.scrollBy(direction * 0.8 * strip.current.clientWidth, 0);
  return (
    <Arrows>
      <IconButton label="Earlier days" onClick={() => scroll(-1)}>
        <ChevronLeft />
      </IconButton>
      <IconButton label="Later days" onClick={() => scroll(1)}>
        <ChevronRight />
      </IconButton>
    </Arrows>
  );
}

interface DayStripProps {
  ref: StripRef;
  /** The first is today. */
  days: readonly DayOffer[];
  selected: Day | undefined;
  onSelect: (date: Day) => void;
}

export function DayStrip({ ref, days, selected, onSelect }: DayStripProps): ReactNode {
  const name = useId();

  // Only the strip scrolls. `scrollIntoView` would move the page as well.
  useEffect(() => {
    const strip = ref.current;
    const tile = strip?.querySelector(`[value="${selected}"]`)?.parentElement;
    if (!strip || !tile) return;
    const left = tile.offsetLeft - strip.scrollLeft;
    if (left < 0 || left + tile.offsetWidth > strip.clientWidth)
      strip.scrollLeft = tile.offsetLeft - strip.clientWidth / 2;
  }, [ref, selected]);

  return (
    <Strip ref={ref} role="radiogroup" aria-label="Date">
      {days.map(({ date, state }, index) => (
        <Tile
          key={date}
          name={name}
          value={date}
          aria-label={[SPOKEN.format(Date.parse(date)), NOTES[state]].filter(Boolean).join(', ')}
          checked={date === selected}
          disabled={state !== 'free'}
          onChange={() => onSelect(date)}
        >
          <span>{index === 0 ? 'Today' : formatDay(date, 'EEE')}</span>
          <strong>{formatDay(date, 'd')}</strong>
          <span>{NOTES[state] ?? formatDay(date, 'MMM')}</span>
        </Tile>
      ))}
    </Strip>
  );
}
