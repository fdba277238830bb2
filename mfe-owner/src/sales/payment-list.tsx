import { correctPayment, MONEY_METHODS, type SalePayment } from '@nikhaar/contract';
import { Button, formatDateTime, formatRupees, Muted, SelectField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { describeMovement, methodName } from '@nikhaar/shared-ui/salon';
import { type ReactNode, useState } from 'react';
import { Entry, Words } from '../kit/layout';
import { Section } from '../kit/section';

function CorrectionDialog({ payment, onClose }: { payment: SalePayment; onClose: () => void }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const others = MONEY_METHODS.filter((method) => method !== payment.method);
  const form = useCallForm(correctPayment, {
    defaultValues: { method: others[0] },
    async onSubmit(body) {
      await write(correctPayment, { params: { id: payment.id }, body });
      onClose();
      toastDone({ title: 'Method corrected' });
    },
  });
  return (
    <FormDialog
      title={`How was ${formatRupees(Math.abs(payment.amount))} paid?`}
      form={form}
      submitLabel="Save Method"
      onClose={onClose}
    >
      <SelectField
        label="Paid by"
        hint="The first entry stays on record, with the correction under it."
        {...form.field('method')}
      >
        {others.map((method) => (
          <option key={method} value={method}>
            {methodName(method)}
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}

function nameOf(payment: SalePayment, all: readonly SalePayment[]): string {
  const { method, corrects_id } = payment;
  if (corrects_id === null)
    return method === 'unrecorded' && payment.amount > 0 ? methodName(method) : describeMovement(payment);
  const isTakenBack = all.find(({ id }) => id === corrects_id)?.method === method;
  return `${isTakenBack ? 'Corrected from' : 'Corrected to'} · ${methodName(method)}`;
}

/** Everything that has moved for a sale, with a way to put a method right. */
export function PaymentList({ payments }: { payments: readonly SalePayment[] }): ReactNode {
  const [wrong, setWrong] = useState<SalePayment>();
  if (payments.length === 0) return null;
  return (
    <Section title="Payments">
      <ol>
        {payments.map((payment) => {
          const name = nameOf(payment, payments);
          const amount = formatRupees(payment.amount);
          const verb = payment.method === 'unrecorded' ? 'Record' : 'Correct';
          return (
            <Entry key={payment.id}>
              <Words>
                {name} <strong>{amount}</strong>
                <Muted>
                  {payment.staff_name && `For ${payment.staff_name} · `}
                  {formatDateTime(payment.created_at)}
                </Muted>
              </Words>
              {payment.can_correct && (
                <Button
                  variant="outline"
                  size="small"
                  aria-label={`${verb} the method: ${name}, ${amount}`}
                  onClick={() => setWrong(payment)}
                >
                  {verb}
                </Button>
              )}
            </Entry>
          );
        })}
      </ol>
      {wrong && <CorrectionDialog payment={wrong} onClose={() => setWrong(undefined)} />}
    </Section>
  );
}
