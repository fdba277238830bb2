import type { Day } from '@nikhaar/contract';
import { localeOf } from '@nikhaar/contract';
import { color, IconButton, media, msg, radius, text, useT } from '@nikhaar/shared-ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useId, useMemo } from 'react';
import { styled } from 'styled-components';
import { SolidOption } from './option';
import type { DayOffer } from './use-free-times';

type StripRef = RefObject<HTMLDivElement | null>;

const SPOKEN = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' } as const;

const NOTES = { free: null, full: msg('Full'), closed: msg('Closed') };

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

const Tile = styled(SolidOption)<{ $isFull: boolean }>`
  ${({ $isFull }) => $isFull && `border-style: dashed; background: ${color.sand};`}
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
  const t = useT();
  const scroll = (direction: number): void =>
    strip.current?.scrollBy(direction * 0.8 * strip.current.clientWidth, 0);
  return (
    <Arrows>
      <IconButton label={t('Earlier days')} onClick={() => scroll(-1)}>
        <ChevronLeft />
      </IconButton>
      <IconButton label={t('Later days')} onClick={() => scroll(1)}>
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
  /** A full day can be chosen too, for its waitlist. */
  allowsFull?: boolean;
  onSelect: (date: Day) => void;
}

export function DayStrip({ ref, days, selected, allowsFull, onSelect }: DayStripProps): ReactNode {
  const t = useT();
  const name = useId();
  const spoken = useMemo(() => new Intl.DateTimeFormat(localeOf(t.language), SPOKEN), [t.language]);
  const noteOf = (state: keyof typeof NOTES): string | null => NOTES[state] && t(NOTES[state]);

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
    <Strip ref={ref} role="radiogroup" aria-label={t('Date')}>
      {days.map(({ date, state }, index) => (
        <Tile
          key={date}
          name={name}
          value={date}
          aria-label={[spoken.format(Date.parse(date)), noteOf(state)].filter(Boolean).join(', ')}
          checked={date === selected}
          disabled={state === 'closed' || (state === 'full' && !allowsFull)}
          $isFull={state === 'full'}
          onChange={() => onSelect(date)}
        >
          <span>{index === 0 ? t('Today') : t.day(date, 'EEE')}</span>
          <strong>{t.day(date, 'd')}</strong>
          <span>{noteOf(state) ?? t.day(date, 'MMM')}</span>
        </Tile>
      ))}
    </Strip>
  );
}
