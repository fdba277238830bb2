import { instantAt, MINUTE_MS, type Range } from '@nikhaar/contract';
import { type DragEvent, useRef, useState } from 'react';
import { useVisitActions } from '../../visits/desk/visit-actions';
import type { Column, Run } from '../columns';
import { MINUTE_PX } from './layout';

const SNAP_MINUTES = 15;

type Drag = DragEvent<HTMLElement>;

export interface RunDrag {
  /** Where the dragged visit would land. */
  landing: (Range & { columnKey: string }) | undefined;
  start: (event: Drag, run: Run) => void;
  over: (event: Drag, column: Column) => void;
  drop: (event: Drag, column: Column) => void;
  end: () => void;
}

/** A drop opens the move dialog filled in, so that a slip of the hand moves nobody. */
export function useRunDrag(hours: Range): RunDrag {
  const { move } = useVisitActions();
  const held = useRef<{ run: Run; grip: number }>(undefined);
  const [landing, setLanding] = useState<RunDrag['landing']>();

  const minutesDown = (event: Drag): number =>
    (event.clientY - event.currentTarget.getBoundingClientRect().top) / MINUTE_PX;

  function startAt(event: Drag, grip: number): number {
    return hours.start + Math.max(0, Math.round((minutesDown(event) - grip) / SNAP_MINUTES) * SNAP_MINUTES);
  }

  function end(): void {
    held.current = undefined;
    setLanding(undefined);
  }

  return {
    landing,
    end,
    start(event, run) {
      event.dataTransfer.effectAllowed = 'move';
      // Safari starts no drag that carries no data.
      event.dataTransfer.setData('text/plain', run.visit.client_name);
      held.current = { run, grip: minutesDown(event) };
    },
    over(event, column) {
      if (!held.current || column.member.removed) return;
      event.preventDefault();
      const { run, grip } = held.current;
      const start = startAt(event, grip);
      if (landing?.start === start && landing.columnKey === column.key) return;
      setLanding({ columnKey: column.key, start, end: start + run.end - run.start });
    },
    drop(event, column) {
      if (!held.current) return;
      event.preventDefault();
      const {
        run: { visit, positions },
        grip,
      } = held.current;
      const before = visit.items.slice(0, positions[0]).reduce((sum, item) => sum + item.duration, 0);
      move({
        visit,
        startsAt: instantAt(column.date, startAt(event, grip)) - before * MINUTE_MS,
        staffIds: visit.items.map((item, at) => (positions.includes(at) ? column.member.id : item.staff_id)),
      });
      end();
    },
  };
}
