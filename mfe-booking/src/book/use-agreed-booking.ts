import type { AgreedBooking } from '@nikhaar/contract';
import { useEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Plan } from './use-plan';

/**
 * Books at once for somebody who confirmed while signing in, if the visit is still what they saw there. Otherwise
 * the form shows what differs, and waits for them.
 */
export function useAgreedBooking(plan: Plan, confirm: () => void): void {
  const navigate = useNavigate();
  const { search, state } = useLocation();
  const total = (state as AgreedBooking | null)?.agreedTotal;
  const isSpent = useRef(false);

  useEffect(() => {
    if (total === undefined || isSpent.current || !plan.offer.times) return;
    isSpent.current = true;
    // A reload keeps the state, and must not book.
    navigate({ search }, { replace: true, preventScrollReset: true });
    // Should a deposit's quote still be on its way, the server refuses a booking that expects none.
    if (plan.startsAt && !plan.lostWish && plan.total === total && !plan.deposit) confirm();
  });
}
