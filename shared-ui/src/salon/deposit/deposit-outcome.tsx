import { type Deposit, formatRupees } from '@nikhaar/contract';
import { Notice, useT } from '@nikhaar/shared-ui';
import { useNow } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';

/** For a deposit that is no longer awaited. */
export function DepositOutcome({ deposit }: { deposit: Deposit }): ReactNode {
  const t = useT();
  const { status, payments, visits, owed, refunding, returned, forfeit, kept, refundable_until, salon } =
    deposit;
  const now = useNow();
  const isAhead = visits.some((visit) => visit.status === 'pending' || visit.status === 'confirmed');
  const claims = payments.filter((payment) => payment.status === 'claimed');
  const references = claims.filter(({ by_gateway }) => !by_gateway).map(({ reference }) => reference);
  const first = payments.find((payment) => payment.status === 'received');
  const rupees = (amount: number): { amount: string } => ({ amount: formatRupees(amount) });
  const since = [
    owed > 0 &&
      t('The salon has to return {amount} to you. If it does not come, call {phone}.', {
        ...rupees(owed),
        phone: salon.phone_display,
      }),
    refunding > 0 &&
      t(
        '{amount} is on its way back to the account that you paid from. It can take 7 working days.',
        rupees(refunding),
      ),
    returned > 0 && t('{amount} was returned to you.', rupees(returned)),
    forfeit > 0 &&
      t('The salon may keep {amount}, as the visit was missed or cancelled late.', rupees(forfeit)),
    kept > 0 && t('The salon kept {amount}, as the visit was missed or cancelled late.', rupees(kept)),
  ].filter(Boolean);

  return (
    <>
      {status === 'paid' && first && (
        <Notice
          kind="success"
          title={t('{amount} deposit paid', rupees(Math.min(first.amount, deposit.amount)))}
        >
          {isAhead &&
            (now < Date.parse(refundable_until)
              ? t('It comes off your bill. You get it back if you cancel by {when}.', {
                  when: t.dateTime(refundable_until),
                })
              : t('It comes off your bill.'))}
        </Notice>
      )}
      {claims.length > 0 && (
        <Notice kind="info" title={t('The salon is checking your payment')}>
          {references.length > 0 && (
            <p>{t('Reference: {reference}', { reference: references.join(', ') })}</p>
          )}
          {status === 'claimed' && <p>{t('Your time is held meanwhile.')}</p>}
        </Notice>
      )}
      {status === 'lapsed' && claims.length === 0 && !first && (
        <Notice kind="warning" title={t('The deposit was not paid')}>
          {t('Your time is no longer held, so please do not pay now.')}
        </Notice>
      )}
      {status === 'waived' && claims.length === 0 && !first && (
        <Notice kind="info">{t('No deposit is needed any more. Pay at the salon.')}</Notice>
      )}
      {since.length > 0 && <Notice kind="info">{since.join(' ')}</Notice>}
    </>
  );
}
