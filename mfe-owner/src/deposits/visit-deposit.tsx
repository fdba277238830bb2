import { type Deposit, getVisitDeposit, listDepositTasks, paths, type Visit } from '@nikhaar/contract';
import { errorMessage, formatDateTime, formatRupees, formatTime, Notice, TextLink } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Section } from '../kit/section';
import { TaskLists } from './task-lists';

function standingOf(deposit: Deposit): string {
  const { status, due_at, refunding, returned, kept, refundable_until, visits } = deposit;
  const isAhead = visits.some((visit) => visit.status === 'pending' || visit.status === 'confirmed');
  const sentences = [
    due_at &&
      `Not paid yet. The time is held until ${formatTime(due_at)}. Confirming the visit waives the deposit.`,
    status === 'claimed' && 'The time is held until you answer.',
    status === 'lapsed' && 'It was not paid while the time was held.',
    status === 'waived' && 'It is no longer awaited.',
    status === 'paid' && 'Paid.',
    status === 'paid' &&
      isAhead &&
      `It goes back if you cancel, or if they cancel by ${formatDateTime(refundable_until)}.`,
    refunding > 0 && `Razorpay is refunding ${formatRupees(refunding)}.`,
    returned > 0 && `${formatRupees(returned)} was returned.`,
    kept > 0 && `${formatRupees(kept)} was kept.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** For a visit that was asked for a deposit: how that stands, and what the desk has to do about it. */
export function VisitDeposit({ visit: { id, salon_id } }: { visit: Visit }): ReactNode {
  const { data: deposit, error } = useQuery({ ...apiQuery(getVisitDeposit, { params: { id } }), ...LIVE });
  const { data: tasks } = useQuery({ ...apiQuery(listDepositTasks, { params: { id: salon_id } }), ...LIVE });
  if (!deposit) return error && <Notice kind="error">{errorMessage(error)}</Notice>;

  const isOwn = ({ code }: { code: string }): boolean => code === deposit.code;
  return (
    <>
      <Section
        title={`${formatRupees(deposit.amount)} deposit`}
        text={standingOf(deposit)}
        action={<TextLink to={paths.deposits(salon_id)}>All deposits</TextLink>}
      />
      {tasks && (
        <TaskLists
          salonId={salon_id}
          tasks={{
            claims: tasks.claims.filter(isOwn),
            held: tasks.held.filter(isOwn),
            refunds: tasks.refunds.filter(isOwn),
          }}
        />
      )}
    </>
  );
}
