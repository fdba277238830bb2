import { instantAt, MINUTE_MS, type Range } from '@nikhaar/contract';
import { type PointerEvent as ReactPointerEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { useVisitActions } from '../../visits/desk/visit-actions';
import type { Column, Run } from '../columns';
import { MINUTE_PX } from './layout';

const SNAP_MINUTES = 15;
/** A finger that moves sooner than this is scrolling the diary. */
const HOLD_MS = 350;
/** Less movement than this is a tap or a click. */
const SLOP_PX = 8;
/** Within this much of the diary's edge, it scrolls under the visit. */
const EDGE_PX = 56;

type Point = Pick<PointerEvent, 'clientX' | 'clientY'>;

export interface RunDrag {
  /** Where the dragged visit would land. */
  landing: (Range & { column: Column }) | undefined;
  /** For a pointer that goes down on a visit. */
  press: (event: ReactPointerEvent<HTMLElement>, run: Run) => void;
}

function scrollAtEdge(scroller: HTMLElement, { clientX, clientY }: Point): void {
  const { top, right, bottom, left } = scroller.getBoundingClientRect();
  const push = (at: number, from: number, to: number): number =>
    (at < from + EDGE_PX ? -1 : Number(at > to - EDGE_PX)) * 12;
  scroller.scrollBy(push(clientX, left, right), push(clientY, top, Math.min(bottom, innerHeight)));
}

/** The click that ends a drag must not open the visit's menu. */
function swallowClick(): void {
  const stop = (event: Event): void => event.stopPropagation();
  addEventListener('click', stop, { capture: true, once: true });
  setTimeout(() => removeEventListener('click', stop, { capture: true }));
}

/**
 * Drags by mouse, or by a finger that has first been held still. A drop opens the move dialog filled in, so that
 * a slip of the hand moves nobody.
 */
export function useRunDrag(
  scroller: RefObject<HTMLElement | null>,
  columns: readonly Column[],
  hours: Range,
): RunDrag {
  const { move } = useVisitActions();
  const [landing, setLanding] = useState<RunDrag['landing']>();
  const isDragging = useRef(false);

  // Safari decides when a touch begins whether it can be stopped, so this has to be there before any drag.
  useEffect(() => {
    const listening = new AbortController();
    const hold = (event: Event): void => void (isDragging.current && event.preventDefault());
    for (const type of ['touchmove', 'touchend', 'contextmenu'])
      scroller.current?.addEventListener(type, hold, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [scroller]);

  function press(event: ReactPointerEvent<HTMLElement>, run: Run): void {
    const board = scroller.current;
    const track = event.currentTarget.closest('[data-column]');
    // React also hands on presses in the visit's menu, which lies elsewhere on the page.
    if (event.button !== 0 || !board || !track || !event.currentTarget.contains(event.target as Node)) return;
    const minuteAt = ({ clientY }: Point): number =>
      hours.start + (clientY - track.getBoundingClientRect().top) / MINUTE_PX;
    const grip = minuteAt(event) - run.start;
    const origin = { clientX: event.clientX, clientY: event.clientY };
    const isTouch = event.pointerType === 'touch';
    const listening = new AbortController();
    let point: Point = origin;
    let target: RunDrag['landing'];
    let hasMoved = false;
    let scrolling: number | undefined;

    function follow(): void {
      const tracks = [...(board as HTMLElement).querySelectorAll('[data-column]')].map((each) =>
        each.getBoundingClientRect(),
      );
      const column =
        columns[tracks.findIndex(({ left, right }) => left <= point.clientX && point.clientX < right)];
      const start = Math.max(hours.start, Math.round((minuteAt(point) - grip) / SNAP_MINUTES) * SNAP_MINUTES);
      if (!column || column.member.removed || (column === target?.column && start === target.start)) return;
      target = { column, start, end: start + run.end - run.start };
      setLanding(target);
    }

    function begin(): void {
      isDragging.current = true;
      follow();
      scrolling = window.setInterval(() => {
        if (hasMoved) scrollAtEdge(board as HTMLElement, point);
        follow();
      }, 30);
    }
    const holding = isTouch ? window.setTimeout(begin, HOLD_MS) : undefined;

    function end(): void {
      listening.abort();
      clearTimeout(holding);
      clearInterval(scrolling);
      setLanding(undefined);
      // After the `touchend` that follows, which would otherwise become a tap.
      setTimeout(() => {
        isDragging.current = false;
      }, 50);
    }

    function onMove(moved: PointerEvent): void {
      point = moved;
      hasMoved ||= Math.hypot(moved.clientX - origin.clientX, moved.clientY - origin.clientY) > SLOP_PX;
      if (scrolling !== undefined) follow();
      else if (hasMoved) (isTouch ? end : begin)();
    }

    function drop(): void {
      end();
      if (!target) return;
      swallowClick();
      const { visit, positions } = run;
      const { column, start } = target;
      const offset =
        Date.parse(visit.items[positions[0] ?? 0]?.starts_at ?? visit.date) - Date.parse(visit.date);
      move({
        visit,
        startsAt: instantAt(column.date) + start * MINUTE_MS - offset,
        staffIds: visit.items.map((item, at) => (positions.includes(at) ? column.member.id : item.staff_id)),
      });
    }

    const { signal } = listening;
    addEventListener('pointermove', onMove, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('pointercancel', end, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && end(), { signal });
  }

  return { landing, press };
}
