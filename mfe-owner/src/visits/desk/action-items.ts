import { dayOf, nextStatuses, OPEN_STATUSES, type Visit, type VisitStatus } from '@nikhaar/contract';
import { STATUS_LOOKS } from '@nikhaar/shared-ui/salon';
import {
  CalendarClock,
  ClockPlus,
  type LucideIcon,
  ReceiptIndianRupee,
  TimerReset,
  Undo2,
} from 'lucide-react';
import { type Change, EXTRA_MINUTES } from './visit-changes';

const STATUS_ACTIONS: Partial<Record<VisitStatus, string>> = {
  confirmed: 'Confirm',
  completed: 'Mark as Completed',
  no_show: 'Mark as No-show',
  cancelled: 'Cancel Appointment',
};

export interface ActionItem {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  onSelect: () => void;
}

interface Handlers {
  ask: (change: Change) => void;
  move: (visit: Visit) => void;
  checkOut: (visit: Visit) => void;
  mayUndo: boolean;
}

/** What the salon can do to a visit now, the likeliest first and cancelling last. */
export function actionItems(
  visit: Visit,
  now: number,
  { ask, move, checkOut, mayUndo }: Handlers,
): ActionItem[] {
  if (!OPEN_STATUSES.includes(visit.status)) {
    const canUndo = visit.settled_at && dayOf(Date.parse(visit.settled_at)) === dayOf(now);
    const label = visit.status === 'no_show' ? 'Undo No-show' : 'Undo Completion';
    return canUndo && mayUndo ? [{ label, icon: Undo2, onSelect: () => ask({ visit, kind: 'undo' }) }] : [];
  }

  const statuses = nextStatuses(visit.status, now >= Date.parse(visit.date)).map(
    (status): ActionItem => ({
      label: STATUS_ACTIONS[status] ?? STATUS_LOOKS[status].label,
      icon: STATUS_LOOKS[status].icon,
      danger: status === 'cancelled',
      onSelect: () => ask({ visit, kind: 'status', status }),
    }),
  );
  const resize = (minutes: number) => (): void => ask({ visit, kind: 'length', minutes });
  const canShorten = (visit.items.at(-1)?.duration ?? 0) > EXTRA_MINUTES;
  return [
    ...statuses.filter(({ label }) => label === STATUS_ACTIONS.confirmed),
    { label: 'Check Out', icon: ReceiptIndianRupee, onSelect: () => checkOut(visit) },
    ...statuses.filter(({ label, danger }) => label !== STATUS_ACTIONS.confirmed && !danger),
    { label: 'Move or Reassign', icon: CalendarClock, onSelect: () => move(visit) },
    { label: `Add ${EXTRA_MINUTES} Minutes`, icon: ClockPlus, onSelect: resize(EXTRA_MINUTES) },
    ...(canShorten
      ? [{ label: `Take Off ${EXTRA_MINUTES} Minutes`, icon: TimerReset, onSelect: resize(-EXTRA_MINUTES) }]
      : []),
    ...statuses.filter(({ danger }) => danger),
  ];
}
