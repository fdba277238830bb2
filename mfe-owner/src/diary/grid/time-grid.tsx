import { dayOf, minuteOfDay, type Range, type VisitStatus } from '@nikhaar/contract';
import { VisuallyHidden } from '@nikhaar/shared-ui';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import type { Column } from '../columns';
import { formatMinute } from '../format-minutes';
import type { Opening } from '../opening';
import { DayHead, MemberHead, RoomHead } from './column-heads';
import { GridColumn } from './grid-column';
import { moveInGrid } from './grid-keys';
import { Body, Heads, Hour, Scroller } from './grid-styles';
import { HOUR_PX, MINUTE_PX } from './layout';
import { RoomColumn, type RoomDay } from './room-column';
import { useKeptFocus } from './use-kept-focus';
import { useRunDrag } from './use-run-drag';

/** An hour's label gives way to the present time's when they are closer than this. */
const LABEL_MINUTES = 12;

interface TimeGridProps {
  columns: readonly Column[];
  rooms: readonly RoomDay[];
  /** What tells the columns apart. */
  by: 'member' | 'day';
  hours: Range;
  now: number;
  status: VisitStatus | undefined;
  onOpen: (opening: Opening) => void;
}

export function TimeGrid({ columns, rooms, by, ...shared }: TimeGridProps): ReactNode {
  const { hours, now } = shared;
  const scroller = useRef<HTMLDivElement>(null);
  const drag = useRunDrag(scroller, columns, hours);
  const keepFocus = useKeptFocus();
  const hintId = useId();
  const topOf = (minute: number): number => (minute - hours.start) * MINUTE_PX;

  const minuteNow = Math.floor(minuteOfDay(now));
  const showsNow =
    columns.some(({ date }) => date === dayOf(now)) && hours.start <= minuteNow && minuteNow < hours.end;
  const labels = Array.from(
    { length: (hours.end - hours.start) / 60 + 1 },
    (_, index) => hours.start + index * 60,
  ).filter((minute) => !showsNow || Math.abs(minute - minuteNow) > LABEL_MINUTES);

  const [firstTop] = useState(showsNow ? topOf(minuteNow) - HOUR_PX : 0);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: firstTop });
  }, [firstTop]);

  return (
    <Scroller
      ref={scroller}
      role="region"
      aria-label="Diary"
      aria-describedby={hintId}
      onKeyDown={moveInGrid}
      onFocus={keepFocus}
    >
      <Heads $columns={columns.length + rooms.length}>
        <div>
          <VisuallyHidden id={hintId}>
            The arrow keys move between appointments and free times.
          </VisuallyHidden>
        </div>
        {columns.map(({ key, date, member }) =>
          by === 'day' ? (
            <DayHead key={key} date={date} now={now} />
          ) : (
            <MemberHead key={key} member={member} />
          ),
        )}
        {rooms.map(({ id, name, count }) => (
          <RoomHead key={id} name={name} count={count} />
        ))}
      </Heads>
      <Body $columns={columns.length + rooms.length} style={{ height: topOf(hours.end) }}>
        <div aria-hidden>
          {labels.map((minute) => (
            <Hour key={minute} style={{ top: topOf(minute) }}>
              {formatMinute(minute)}
            </Hour>
          ))}
          {showsNow && (
            <Hour $now style={{ top: topOf(minuteNow) }}>
              {formatMinute(minuteNow)}
            </Hour>
          )}
        </div>
        {columns.map((column) => (
          <GridColumn key={column.key} column={column} drag={drag} {...shared} />
        ))}
        {rooms.map((room) => (
          <RoomColumn key={room.id} room={room} hours={hours} />
        ))}
      </Body>
    </Scroller>
  );
}
