import { type Deposit, formatRupees, openDepositCheckout } from '@nikhaar/contract';
import { Button, Muted, Notice, useT } from '@nikhaar/shared-ui';
import { useNow, useWrite } from '@nikhaar/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { DepositOutcome } from './deposit-outcome';
import { Column, PayByUpi, ReferenceForm } from './pay-by-upi';

/** For a deposit's query. The customer is often away in a payment app, and the answer comes from elsewhere. */
export const WATCH_DEPOSIT = {
  staleTime: 0,
  refetchOnWindowFocus: true,
  refetchInterval: ({ state }: { state: { data?: Deposit | null } }): number =>
    state.data?.status === 'awaited' ? 5000 : 20_000,
};

const More = styled.details`
  summary {
    padding-block: 10px;
    font-weight: 600;
    cursor: pointer;
  }
`;

function PayOnline({ token, amount }: { token: string; amount: number }): ReactNode {
  const t = useT();
  const write = useWrite({ refreshOnFailure: true });
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => write(openDepositCheckout, { params: { token } }, ({ url }) => location.assign(url)),
  });
  return (
    <>
      {error && <Notice kind="error">{t.error(error)}</Notice>}
      <Button size="large" fullWidth busy={isPending} onClick={() => mutate()}>
        {t('Pay {amount}', { amount: formatRupees(amount) })}
      </Button>
      <Muted>{t('By UPI, card or net banking, on Razorpay.')}</Muted>
    </>
  );
}

function Awaited({ deposit, token, dueAt }: { deposit: Deposit; token: string; dueAt: string }): ReactNode {
  const t = useT();
  const { amount, upi_id, can_pay_online, payments, refundable_until, salon } = deposit;
  const now = useNow();
  const byUpi = upi_id && <PayByUpi deposit={deposit} token={token} upiId={upi_id} />;
  return (
    <>
      <Notice
        kind="warning"
        title={t('Pay a {amount} deposit by {time}', { amount: formatRupees(amount), time: t.time(dueAt) })}
      >
        {payments.some(({ status }) => status === 'rejected')
          ? t('The salon could not find your payment. Check the reference, or pay now.')
          : t('Your time is held until then. The deposit comes off your bill.')}
      </Notice>
      <Muted>
        {now < Date.parse(refundable_until)
          ? t('You get it back if you cancel by {when}, or if the salon cancels.', {
              when: t.dateTime(refundable_until),
            })
          : t('You get it back if the salon cancels. If you cancel or do not come, the salon may keep it.')}
      </Muted>
      {can_pay_online && <PayOnline token={token} amount={amount} />}
      {can_pay_online && byUpi ? (
        <More>
          <summary>{t("Pay to the salon's UPI ID instead")}</summary>
          {byUpi}
        </More>
      ) : (
        byUpi
      )}
      {!can_pay_online && !byUpi && (
        <p>{t('To pay, please call {phone}.', { phone: salon.phone_display })}</p>
      )}
    </>
  );
}

/** How a customer pays a deposit, and what has become of it. */
export function DepositPanel({ deposit }: { deposit: Deposit }): ReactNode {
  const t = useT();
  const { token, due_at, upi_id, status, payments } = deposit;
  return (
    <Column role="group" aria-label={t('Deposit')}>
      {token && due_at ? (
        <Awaited deposit={deposit} token={token} dueAt={due_at} />
      ) : (
        <>
          <DepositOutcome deposit={deposit} />
          {token && upi_id && (
            <More key={payments.length}>
              <summary>
                {status === 'claimed'
                  ? t('Enter another reference')
                  : status === 'paid'
                    ? t('Paid twice?')
                    : t('Paid after all?')}
              </summary>
              <ReferenceForm token={token} />
            </More>
          )}
        </>
      )}
    </Column>
  );
}
