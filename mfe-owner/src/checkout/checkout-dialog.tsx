import { getBill, type Visit } from '@nikhaar/contract';
import { ConfirmDialog, Dialog, ErrorState, formatDateTime, PageSpinner } from '@nikhaar/shared-ui';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { isBeforeItsDay } from '../kit/describe-visit';
import { CheckoutForm } from './checkout-form';

export function CheckoutDialog({ visit, onClose }: { visit: Visit; onClose: () => void }): ReactNode {
  const {
    data: bill,
    error,
    refetch,
  } = useQuery({ ...apiQuery(getBill, { params: { id: visit.id } }), ...LIVE });
  const [mustAsk, setMustAsk] = useState(() => isBeforeItsDay(visit, Date.now()));

  if (mustAsk) {
    return (
      <ConfirmDialog
        open
        title="Check out before its day?"
        confirmLabel="Check Out Now"
        cancelLabel="Not Yet"
        onConfirm={() => setMustAsk(false)}
        onClose={onClose}
      >
        <p>
          {visit.client_name} is booked for {formatDateTime(visit.date)}, and checking out completes the
          appointment now. To take money ahead, record an advance on the appointment's page.
        </p>
      </ConfirmDialog>
    );
  }
  if (bill) return <CheckoutForm visit={visit} bill={bill} onClose={onClose} />;
  return (
    <Dialog open title={`Check out ${visit.client_name}`} width={560} onClose={onClose}>
      {error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />}
    </Dialog>
  );
}
