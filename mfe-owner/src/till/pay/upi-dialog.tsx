import { formatRupees, Muted } from '@nikhaar/shared-ui';
import { METHOD_NAMES } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { SalonQr } from '../../kit/money-fields';
import { allBy, takenBy } from '../draft/order';
import { TillDialog } from '../till-dialog';
import type { PayDialogProps } from './split-dialog';

export function UpiDialog({
  salonId,
  draft,
  sums,
  reference,
  failure,
  onPay,
  ...dialog
}: PayDialogProps): ReactNode {
  const settlement = allBy('upi', sums);
  const amount = takenBy('upi', draft, settlement);
  const { tip } = draft;
  return (
    <TillDialog
      {...dialog}
      title="Pay by UPI"
      submitLabel={`${formatRupees(amount)} Received`}
      notice={failure}
      onSubmit={() => onPay(settlement)}
    >
      <SalonQr salonId={salonId} amount={amount} reference={reference} />
      {tip.amount > 0 && tip.method && tip.method !== 'upi' && (
        <Muted>
          The tip of {formatRupees(tip.amount)} is paid apart: {METHOD_NAMES[tip.method]}.
        </Muted>
      )}
    </TillDialog>
  );
}
