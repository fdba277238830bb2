import { type CallInput, paySale } from '@nikhaar/contract';
import { formatRupees, SelectField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite, type Write } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { METHOD_OPTIONS, Pair, RupeesField, SalonQr } from '../kit/money-fields';
import { readRupees } from '../kit/typed-money';

interface MoneyDialogProps {
  title: string;
  /** The toast's title. */
  done: string;
  salonId: number;
  most?: number;
  startsFull?: boolean;
  /** For the UPI code. Money that goes out has none. */
  reference?: string;
  send: (write: Write, body: CallInput<typeof paySale>['body']) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for an amount and its method. */
export function MoneyDialog({
  title,
  done,
  salonId,
  most,
  startsFull,
  reference,
  send,
  onClose,
}: MoneyDialogProps): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const form = useCallForm(paySale, {
    defaultValues: { method: 'cash', amount: startsFull ? String(most) : '' },
    async onSubmit(body) {
      await send(write, body);
      onClose();
      toastDone({ title: done });
    },
  });
  const { method, amount } = form.watch();

  return (
    <FormDialog title={title} form={form} submitLabel="Record" onClose={onClose}>
      <Pair>
        <RupeesField
          label="Amount (₹)"
          hint={most ? `Up to ${formatRupees(most)}` : undefined}
          {...form.field('amount')}
        />
        <SelectField label="Paid by" {...form.field('method')}>
          {METHOD_OPTIONS}
        </SelectField>
      </Pair>
      {method === 'upi' && reference && (
        <SalonQr salonId={salonId} amount={readRupees(amount).value} reference={reference} />
      )}
    </FormDialog>
  );
}
