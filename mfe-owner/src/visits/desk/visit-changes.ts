import {
  cancelFollowing,
  isoOf,
  MINUTE_MS,
  setVisitEnd,
  setVisitStage,
  setVisitStatus,
  undoVisitStatus,
  type Visit,
  type VisitStage,
  type VisitStatus,
} from '@nikhaar/contract';
import { formatDateTime, formatTime } from '@nikhaar/shared-ui';
import type { Write } from '@nikhaar/shared-ui/data';
import { type Toast, toast } from '@nikhaar/shared-ui/singleton';
import { isBeforeItsDay } from '../../kit/describe-visit';

export const EXTRA_MINUTES = 15;

/** Something that the salon does to a visit in one step. */
export type Change = { visit: Visit } & (
  | { kind: 'status'; status: VisitStatus }
  | { kind: 'length'; minutes: number; override?: string }
  | { kind: 'stage'; stage: VisitStage }
  | { kind: 'cancel following' }
  | { kind: 'undo' }
);

/** What is asked before a change is made. */
export interface Question {
  change: Change;
  title: string;
  text: string;
  yes: string;
  no: string;
  danger?: boolean;
}

export function questionBefore(change: Change, now: number): Question | undefined {
  if (change.kind === 'cancel following') {
    const text = `This cancels ${change.visit.client_name}'s visit on ${formatDateTime(change.visit.date)}, and each later one of the repeat. It cannot be undone.`;
    return {
      change,
      title: 'Cancel this and all that follow?',
      text,
      yes: 'Cancel Them',
      no: 'Keep Them',
      danger: true,
    };
  }
  if (change.kind !== 'status') return undefined;
  const { visit, status } = change;
  const subject = `${visit.client_name} is booked for ${formatDateTime(visit.date)}.`;

  if (status === 'cancelled') {
    const money = visit.deposit_amount
      ? 'A deposit that was paid goes back: by itself through Razorpay, or else from your list of deposits.'
      : 'Any advance stays on record until you refund it.';
    const text = `${subject} Cancelling frees that time and cannot be undone. ${money}`;
    return {
      change,
      title: 'Cancel this appointment?',
      text,
      yes: 'Cancel Appointment',
      no: 'Keep Appointment',
      danger: true,
    };
  }
  if (status === 'confirmed' && visit.deposit_due_at) {
    const text = `${subject} They have until ${formatTime(visit.deposit_due_at)} to pay their deposit. Confirming now waives it.`;
    return { change, title: 'Confirm without the deposit?', text, yes: 'Waive and Confirm', no: 'Wait' };
  }
  if (status === 'completed' && isBeforeItsDay(visit, now)) {
    const text = `${subject} That day has not come yet.`;
    return { change, title: 'Complete it before its day?', text, yes: 'Mark as Completed', no: 'Not Yet' };
  }
  return undefined;
}

/** The toast for something that was saved, with whatever the salon went against in saving it. */
export function savedToast(title: string, text: string, warnings: readonly string[]): Toast {
  return {
    kind: warnings.length > 0 ? 'warning' : 'success',
    title,
    text: `${[text, ...warnings].join('. ')}.`,
  };
}

/** Makes the change, and says so. */
export function sendChange(write: Write, change: Change): Promise<unknown> {
  const { id, ends_at, client_name } = change.visit;
  const params = { id };
  switch (change.kind) {
    case 'status':
      return write(setVisitStatus, { params, body: { status: change.status } }, () =>
        toast({
          kind: 'success',
          title: 'Status updated',
          text: 'Appointment status has been updated successfully.',
        }),
      );
    case 'stage':
      return write(setVisitStage, { params, body: { stage: change.stage } });
    case 'cancel following':
      return write(cancelFollowing, { params }, () =>
        toast({ kind: 'success', title: 'Appointments cancelled' }),
      );
    case 'length': {
      const body = {
        ends_at: isoOf(Date.parse(ends_at) + change.minutes * MINUTE_MS),
        override: change.override,
      };
      const text = `${client_name} now finishes at ${formatTime(body.ends_at)}`;
      return write(setVisitEnd, { params, body }, ({ warnings }) =>
        toast(savedToast('Time updated', text, warnings)),
      );
    }
    case 'undo': {
      const money = change.visit.sale_id ? ' Its bill is void.' : '';
      return write(undoVisitStatus, { params }, ({ status }) =>
        toast({ kind: 'success', title: 'Undone', text: `${client_name} is ${status} again.${money}` }),
      );
    }
  }
}
