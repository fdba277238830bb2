import { type Bill, MONEY_METHODS, type Visit } from '@nikhaar/contract';
import { Muted } from '@nikhaar/shared-ui';
import { METHOD_NAMES } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { UpiQr } from '../kit/upi-qr';

/** Two fields side by side, with room for a button after them. */
export const Pair = styled.div`
  display: grid;
  grid-auto-flow: column;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 12px;

  > button {
    margin-top: 28px;
  }
`;

export const METHOD_OPTIONS = MONEY_METHODS.map((method) => (
  <option key={method} value={method}>
    {METHOD_NAMES[method]}
  </option>
));

export function VisitQr({ visit, bill, amount }: { visit: Visit; bill: Bill; amount: number }): ReactNode {
  if (amount <= 0) return null;
  if (!bill.upi_id) {
    return <Muted>For a QR code here, the owner adds a UPI ID on the salon's Booking tab.</Muted>;
  }
  const reference = `VISIT${visit.id}P${bill.payments.length + 1}`;
  return (
    <>
      <UpiQr upiId={bill.upi_id} payee={visit.salon.name} amount={amount} reference={reference} />
      <Muted>Check in your own UPI app that the money has arrived before you record it.</Muted>
    </>
  );
}
