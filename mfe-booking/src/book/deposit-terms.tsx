import { DEPOSIT_HOLD_MINUTES, type DepositQuote, formatRupees } from '@nikhaar/contract';
import { Muted, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

interface DepositTermsProps {
  deposit: DepositQuote;
  /** The chosen time is already within the notice. */
  isPastCutoff: boolean;
}

/** Always in view, above the button that agrees to it. */
export function DepositTerms({ deposit, isPastCutoff }: DepositTermsProps): ReactNode {
  const t = useT();
  const { amount, for_no_shows, notice_minutes } = deposit;
  const values = { amount: formatRupees(amount), minutes: DEPOSIT_HOLD_MINUTES };
  const refund = notice_minutes
    ? t('You get it back if you cancel up to {duration} before.', { duration: t.duration(notice_minutes) })
    : t('You get it back if you cancel before the start.');
  return (
    <Muted role="status">
      <strong>{t('Pay a {amount} deposit within {minutes} minutes of confirming.', values)}</strong>{' '}
      {for_no_shows && `${t('It is asked because of a missed visit here.')} `}
      {t('It comes off your bill.')}{' '}
      {isPastCutoff ? t('This time is so soon that the salon may keep it if you cancel.') : refund}
    </Muted>
  );
}
