import { getTill, MONEY_METHODS } from '@nikhaar/contract';
import { errorMessage, Muted, Notice, TextField } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { METHOD_NAMES } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { UpiQr } from './upi-qr';
import { useMySalon } from './use-my-salon';

/** Two fields side by side, on a phone too. */
export const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 12px;
`;

export const METHOD_OPTIONS = MONEY_METHODS.map((method) => (
  <option key={method} value={method}>
    {METHOD_NAMES[method]}
  </option>
));

export function RupeesField(props: ComponentProps<typeof TextField>): ReactNode {
  return (
    <TextField inputMode="numeric" autoComplete="off" onFocus={({ target }) => target.select()} {...props} />
  );
}

interface SalonQrProps {
  salonId: number;
  amount: number;
  reference: string;
}

/** The salon's UPI code for an exact amount. */
export function SalonQr({ salonId, amount, reference }: SalonQrProps): ReactNode {
  const { data: till, error } = useQuery(apiQuery(getTill, { params: { id: salonId } }));
  const salon = useMySalon(salonId);
  if (amount <= 0) return null;
  if (!till || !salon) return error && <Notice kind="error">{errorMessage(error)}</Notice>;
  return (
    <>
      {till.upi_id ? (
        <UpiQr upiId={till.upi_id} payee={salon.name} amount={amount} reference={reference} />
      ) : (
        <Muted>For a QR code here, the owner adds a UPI ID on the salon's Booking tab.</Muted>
      )}
      <Muted>Check in your own UPI app that the money has arrived before you record it.</Muted>
    </>
  );
}
