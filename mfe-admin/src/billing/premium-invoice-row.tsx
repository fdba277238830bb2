import { type AdminPremiumInvoice, markInvoicePaid } from '@nikhaar/contract';
import { Button, ConfirmDialog, formatRupees } from '@nikhaar/shared-ui';
import { PremiumInvoiceLine, Row, toastFailure } from '@nikhaar/shared-ui/dashboard';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useAdminAction } from '../kit/use-admin-action';

export function PremiumInvoiceRow({ invoice }: { invoice: AdminPremiumInvoice }): ReactNode {
  const { id, number, amount, salon_name } = invoice;
  const act = useAdminAction(`${number} of ${salon_name}`);
  const [asking, setAsking] = useState(false);
  const markPaid = useMutation({
    mutationFn: () => act(markInvoicePaid, { params: { id } }, 'Invoice marked as paid'),
    onError: (error) => toastFailure(error),
    onSettled: () => setAsking(false),
  });

  return (
    <Row>
      <PremiumInvoiceLine invoice={invoice} salonName={salon_name} />
      {invoice.period_ends_at === null && (
        <Button size="small" onClick={() => setAsking(true)}>
          Mark as Paid
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          open
          title={`Has ${formatRupees(amount)} arrived?`}
          confirmLabel="Yes, It Is Paid"
          busy={markPaid.isPending}
          onConfirm={() => markPaid.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{`Look for ${number} in your bank statement. ${salon_name} gets a month of Premium, which cannot be undone.`}</p>
        </ConfirmDialog>
      )}
    </Row>
  );
}
