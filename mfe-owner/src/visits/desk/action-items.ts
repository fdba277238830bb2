import type { VisitStage } from '@nikhaar/contract';
import { dayOf, nextStatuses, OPEN_STATUSES, type Visit, type VisitStatus } from '@nikhaar/contract';
import { STATUS_LOOKS } from '@nikhaar/shared-ui/salon';
import {
  Armchair,
  CalendarClock,
  CalendarX,
  ClockPlus,
  Footprints,
  type LucideIcon,
  PartyPopper,
  ReceiptIndianRupee,
  Repeat,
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
  repeat: (visit: Visit) => void;
  openParty: (id: number) => void;
  mayUndo: boolean;
}

function stageItems(visit: Visit, now: number, ask: Handlers['ask']): ActionItem[] {
  if (visit.status !== 'confirmed' || dayOf(Date.parse(visit.date)) !== dayOf(now)) return [];
  const item = (label: string, icon: LucideIcon, stage: VisitStage): ActionItem => ({
    label,
    icon,
    onSelect: () => ask({ visit, kind: 'stage', stage }),
  });
  if (visit.started_at) return [item('Undo Start', Undo2, 'arrived')];
  return [
    item('Start', Armchair, 'started'),
    visit.arrived_at
      ? item('Undo Arrival', Undo2, 'expected')
      : item('Mark as Arrived', Footprints, 'arrived'),
  ];
}

/** What the salon can do to a visit now, the likeliest first and cancelling last. */
export function actionItems(
  visit: Visit,
  now: number,
  { ask, move, checkOut, repeat, openParty, mayUndo }: Handlers,
): ActionItem[] {
  if (!OPEN_STATUSES.includes(visit.status)) {
    const canUndo = visit.settled_at && dayOf(Date.parse(visit.settled_at)) === dayOf(now);
    const label = visit.status === 'no_show' ? 'Undo No-show' : 'Undo Completion';
    return [
      ...(canUndo && mayUndo ? [{ label, icon: Undo2, onSelect: () => ask({ visit, kind: 'undo' }) }] : []),
      ...(visit.status === 'completed'
        ? [{ label: 'Book Next Visit', icon: Repeat, onSelect: () => repeat(visit) }]
        : []),
    ];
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
  const { party_id } = visit;
  const canShorten = (visit.items.at(-1)?.duration ?? 0) > EXTRA_MINUTES;
  return [
    ...statuses.filter(({ label }) => label === STATUS_ACTIONS.confirmed),
    { label: 'Check Out', icon: ReceiptIndianRupee, onSelect: () => checkOut(visit) },
    ...stageItems(visit, now, ask),
    ...statuses.filter(({ label, danger }) => label !== STATUS_ACTIONS.confirmed && !danger),
    { label: 'Move or Reassign', icon: CalendarClock, onSelect: () => move(visit) },
    { label: `Add ${EXTRA_MINUTES} Minutes`, icon: ClockPlus, onSelect: resize(EXTRA_MINUTES) },
    ...(canShorten
      ? [{ label: `Take Off ${EXTRA_MINUTES} Minutes`, icon: TimerReset, onSelect: resize(-EXTRA_MINUTES) }]
      : []),
    party_id
      ? { label: 'See the Party', icon: PartyPopper, onSelect: () => openParty(party_id) }
      : { label: 'Repeat', icon: Repeat, onSelect: () => repeat(visit) },
    ...statuses.filter(({ danger }) => danger),
    ...(visit.series_id
      ? [
          {
            label: 'Cancel This and Later',
            icon: CalendarX,
            danger: true,
            onSelect: () => ask({ visit, kind: 'cancel following' }),
          },
        ]
      : []),
  ];
}
