import { getBill, type Visit } from '@nikhaar/contract';
import { apiQuery, Dialog, ErrorState, LIVE, PageSpinner } from '@nikhaar/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CheckoutForm } from './checkout-form';

export function CheckoutDialog({ visit, onClose }: { visit: Visit; onClose: () => void }): ReactNode {
  const {
    data: bill,
    error,
    refetch,
  } = useQuery({ ...apiQuery(getBill, { params: { id: visit.id } }), ...LIVE });
  if (bill) return <CheckoutForm visit={visit} bill={bill} onClose={onClose} />;
  return (
    <Dialog open title={`Check out ${visit.client_name}`} width={560} onClose={onClose}>
      {error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />}
    </Dialog>
  );
}
