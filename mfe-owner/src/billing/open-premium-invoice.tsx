import { PRODUCT_NAME, type PremiumInvoice, paths, withdrawInvoice } from '@nikhaar/contract';
import { Button, ButtonLink, formatRupees, Notice, TextLink } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { type UpiPayment, upiLink } from '@nikhaar/shared-ui/salon';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { Section } from '../kit/section';
import { UpiQr } from '../kit/upi-qr';
import { BuyerDetails } from './buyer-details';

/** A phone cannot scan its own screen, and a computer has no UPI app to open. */
const AppLink = styled(ButtonLink)`
  @media (min-width: 768px) and (pointer: fine) {
    display: none;
  }
`;

function WaysToPay(payment: UpiPayment): ReactNode {
  return (
    <>
      <AppLink size="large" to={upiLink(payment)}>
        {`Pay ${formatRupees(payment.amount)} in a UPI App`}
      </AppLink>
      <UpiQr {...payment} />
      <p>
        If you pay to the UPI id by hand, write <strong>{payment.reference}</strong> in the payment's note.
      </p>
    </>
  );
}

export function OpenPremiumInvoice({
  invoice,
  upiId,
  chargesGst,
}: {
  invoice: PremiumInvoice;
  upiId: string | null;
  chargesGst: boolean;
}): ReactNode {
  const { id, number, amount } = invoice;
  const withdraw = useChange((write) => write(withdrawInvoice, { params: { id } }), {
    done: { title: 'Invoice withdrawn' },
  });

  // The button that asks for an invoice is gone by now, and on a phone it lay a screen further down.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (window.scrollY > 0) box.current?.scrollIntoView({ block: 'center' });
  }, []);

  return (
    <div ref={box}>
      <Section
        title={`Pay invoice ${number}`}
        text={`${formatRupees(amount)} for one month of Premium. The month is added once we have seen your payment.`}
        action={
          <Button variant="ghost" busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
            Withdraw Invoice
          </Button>
        }
      >
        {chargesGst && <BuyerDetails invoice={invoice} />}
        {upiId ? (
          <WaysToPay upiId={upiId} payee={PRODUCT_NAME} amount={amount} reference={number} />
        ) : (
          <Notice title="Ask us how to pay">
            This site has no UPI id to pay to yet.{' '}
            <TextLink to={paths.contactAbout('premium')}>Contact us</TextLink> and mention {number}.
          </Notice>
        )}
      </Section>
    </div>
  );
}
