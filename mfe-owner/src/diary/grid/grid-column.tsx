import {
  HOLDING_STATUSES,
  instantAt,
  MINUTE_MS,
  OPEN_STATUSES,
  type Range,
  type VisitStatus,
} from '@nikhaar/contract';
import { formatDay } from '@nikhaar/shared-ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Absence, type Column, overlaps, type Run } from '../columns';
import { formatMinute, formatRange } from '../format-minutes';
import type { Opening } from '../opening';
import { BillLink } from './bill-link';
import { BlockedTime } from './blocked-time';
import { Booked, Cleanup, Gap, Hatched, Landing, NowLine, Pause, Track } from './grid-styles';
import { boxOf, freeFrom, gapsIn, inLanes, type Lane, leftOf, MINUTE_PX } from './layout';
import type { RunDrag } from './use-run-drag';
import { VisitBlock } from './visit-block';

type Part = Run & { whole: Run };

interface GridColumnProps {
  column: Column;
  hours: Range;
  now: number;
  /** Shows only the visits with this status. The others still take up their time. */
  status: VisitStatus | undefined;
  drag: RunDrag;
  onOpen: (opening: Opening) => void;
}

export function GridColumn({ column, hours, now, status, drag, onOpen }: GridColumnProps): ReactNode {
  const { date, member, working, absences, runs, cleanups, processing, offers } = column;
  const minuteNow = Math.floor((now - instantAt(date)) / MINUTE_MS);
  const leave = absences.filter(({ timeOff }) => timeOff.kind === 'leave');
  const blocks = absences.filter(({ timeOff }) => timeOff.kind === 'block');
  const holds = (run: Run): boolean => HOLDING_STATUSES.includes(run.visit.status);

  const off = leave.length > 0 ? [hours] : leftOf(hours, [...working, ...cleanups]);
  // A visit is drawn in parts around its processing time, so that this can be tapped like any other gap.
  const parts = runs.flatMap((run) =>
    leftOf(
      run,
      processing.filter(({ visitId }) => visitId === run.visit.id),
    ).map((part): Part => ({ ...run, ...part, key: `${run.key} ${part.start - run.start}`, whole: run })),
  );
  const taken = [...parts.filter(holds), ...blocks, ...cleanups, ...offers];
  const gaps = member.removed ? [] : gapsIn(hours, taken);
  const entries = inLanes<Part | Absence>([
    ...parts.filter(({ visit }) => !status || visit.status === status),
    ...blocks,
  ]);
  // Tab reaches one gap in each column, and the arrow keys reach the rest.
  const nextGap = gaps.find((gap) => gap.end > minuteNow) ?? gaps.at(-1);

  function renderGap(gap: Range): ReactNode {
    const start = gap.start <= minuteNow && minuteNow < gap.end ? minuteNow : gap.start;
    return (
      <div key={gap.start} data-stop style={boxOf(gap, hours)}>
        <Gap
          type="button"
          tabIndex={gap === nextGap ? 0 : -1}
          aria-label={`Add at ${formatMinute(start)} with ${member.name}`}
          onClick={() =>
            onOpen({
              startsAt: instantAt(date, start),
              staffId: member.id,
              freeMinutes: freeFrom(start, taken),
            })
          }
        >
          <Plus size={14} />
          {formatMinute(start)}
        </Gap>
      </div>
    );
  }

  function renderEntry(entry: (Part | Absence) & Lane): ReactNode {
    const style = boxOf(entry, hours, entry);
    if ('timeOff' in entry) {
      return (
        <Booked key={`block ${entry.timeOff.id}`} data-stop style={style}>
          <BlockedTime absence={entry} memberName={member.name} />
        </Booked>
      );
    }
    return (
      <Booked
        key={entry.key}
        data-visit={entry.visit.id}
        data-stop
        style={style}
        // A cancelled or missed visit has let go of its time, so it leaves room to tap the gap under it.
        $aside={entry.lanes === 1 && !holds(entry)}
        onPointerDown={(event) =>
          OPEN_STATUSES.includes(entry.visit.status) && drag.press(event, entry.whole)
        }
      >
        <VisitBlock run={entry} memberName={member.name} />
        {entry.end === entry.whole.end && <BillLink visit={entry.visit} lanes={entry.lanes} now={now} />}
      </Booked>
    );
  }

  return (
    <Track data-column role="group" aria-label={`${member.name}, ${formatDay(date)}`}>
      {off.map((range) => (
        <Hatched key={range.start} style={boxOf(range, hours)}>
          {leave.length > 0 ? 'On leave' : 'Not working'}
        </Hatched>
      ))}
      {cleanups
        .filter((range) => overlaps(range, hours))
        .map((range, index) => (
          <Cleanup key={index} style={boxOf(range, hours)}>
            {range.end - range.start >= 10 && 'Clean-up'}
          </Cleanup>
        ))}
      {processing
        .filter((range) => overlaps(range, hours))
        .map((range) => (
          <Pause key={`${range.visitId} ${range.start}`} style={boxOf(range, hours)}>
            Processing · free
          </Pause>
        ))}
      {offers
        .filter((range) => overlaps(range, hours))
        .map((range) => (
          <Pause key={range.start} $isHeld style={boxOf(range, hours)}>
            Held for the waitlist
          </Pause>
        ))}
      {[...gaps, ...entries]
        .sort((a, b) => a.start - b.start)
        .map((each) => (isEntry(each) ? renderEntry(each) : renderGap(each)))}
      {drag.landing?.column.key === column.key && (
        <Landing style={boxOf(drag.landing, hours)}>{formatRange(drag.landing)}</Landing>
      )}
      {overlaps(hours, { start: minuteNow, end: minuteNow + 1 }) && (
        <NowLine style={{ top: (minuteNow - hours.start) * MINUTE_PX }} />
      )}
    </Track>
  );
}

function isEntry(range: Range): range is (Part | Absence) & Lane {
  return 'lane' in range;
}
