import { type Bill, type NewPayment, OPEN_STATUSES, recordPayment, type Visit } from '@nikhaar/contract';
import { Button, formatRupees, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { VisitBill } from '@nikhaar/shared-ui/salon';
import { toast } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useState } from 'react';
import { Row } from '../kit/layout';
import { METHOD_OPTIONS, Pair, VisitQr } from './parts';
import { rupeesIn } from './sums';

type Kind = NewPayment['kind'];

const NAMES: Record<Kind, string> = { advance: 'Advance', tip: 'Tip', refund: 'Refund' };

interface PaymentDialogProps {
  visit: Visit;
  bill: Bill;
  kind: Kind;
  onClose: () => void;
}

function PaymentDialog({ visit, bill, kind, onClose }: PaymentDialogProps): ReactNode {
  const write = useWrite();
  const form = useCallForm(recordPayment, {
    defaultValues: { kind, method: 'cash', amount: '' },
    async onSubmit(body) {
      await write(recordPayment, { params: { id: visit.id }, body });
      onClose();
      toast({ kind: 'success', title: `${NAMES[kind]} recorded` });
    },
  });
  const { method, amount } = form.watch();
  const most = { advance: visit.total_price - bill.refundable, refund: bill.refundable, tip: 0 }[kind];

  return (
    <FormDialog title={`Record ${NAMES[kind]}`} form={form} submitLabel="Record" onClose={onClose}>
      <Pair>
        <TextField
          label="Amount (₹)"
          hint={most > 0 ? `Up to ${formatRupees(most)}` : undefined}
          inputMode="numeric"
          {...form.field('amount')}
        />
        <SelectField label="Paid by" {...form.field('method')}>
          {METHOD_OPTIONS}
        </SelectField>
      </Pair>
      {method === 'upi' && kind !== 'refund' && (
        <VisitQr visit={visit} bill={bill} amount={rupeesIn(amount)} />
      )}
    </FormDialog>
  );
}

function kindsFor({ status, total_price }: Visit, { refundable }: Bill): Kind[] {
  return [
    ...(OPEN_STATUSES.includes(status) && refundable < total_price ? (['advance'] as const) : []),
    ...(status === 'completed' ? (['tip'] as const) : []),
    ...(refundable > 0 ? (['refund'] as const) : []),
  ];
}

/** A visit's receipts and payments, with what the salon can record next. */
export function DeskBill({ visit }: { visit: Visit }): ReactNode {
  const [kind, setKind] = useState<Kind>();

  function actions(bill: Bill): ReactNode {
    const kinds = kindsFor(visit, bill);
    if (kinds.length === 0) return null;
    return (
      <Row>
        {kinds.map((each) => (
          <Button key={each} variant="outline" size="small" onClick={() => setKind(each)}>
            Record {NAMES[each]}
          </Button>
        ))}
        {kind && <PaymentDialog visit={visit} bill={bill} kind={kind} onClose={() => setKind(undefined)} />}
      </Row>
    );
  }

  return <VisitBill visit={visit} actions={actions} />;
}
