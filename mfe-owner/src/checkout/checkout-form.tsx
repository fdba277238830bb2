import { type Bill, checkOutVisit, type Visit } from '@nikhaar/contract';
import { formatRupees, Notice, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { Amount, Amounts, METHOD_NAMES } from '@nikhaar/shared-ui/salon';
import { toast } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { NotesNotice } from '../kit/notes-notice';
import { GiftCardFields } from './gift-card-fields';
import { METHOD_OPTIONS, Pair, VisitQr } from './parts';
import { ServiceLines } from './service-lines';
import { SplitFields } from './split-fields';
import { rupeesIn, sumsOf } from './sums';

export function CheckoutForm({
  visit,
  bill,
  onClose,
}: {
  visit: Visit;
  bill: Bill;
  onClose: () => void;
}): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const advance = bill.refundable;
  const form = useCallForm(checkOutVisit, {
    defaultValues: {
      prices: visit.items.map((item) => item.price),
      added: [],
      discount: '',
      credit: '',
      gift_card_code: '',
      gift_card_amount: '',
      payments: [],
      tip: '',
      tip_method: 'cash',
    },
    async onSubmit(typed) {
      const { rest } = sumsOf(typed, advance);
      const main = rest > 0 ? [{ method: typed.tip_method ?? 'cash', amount: rest }] : [];
      const body = { ...typed, payments: [...(typed.payments ?? []), ...main] };
      await write(checkOutVisit, { params: { id: visit.id }, body }, ({ receipts }) => {
        onClose();
        const text = `Receipt No. ${receipts[0]?.number} is on the appointment's page.`;
        toast({ kind: 'success', title: 'Checked out', text });
      });
    },
  });

  const values = form.watch();
  // The tip is paid in the same way as the rest of the bill, so one field holds both.
  const { tip_method: method = 'cash', payments: parts = [] } = values;
  const { services, owed, due, rest } = sumsOf(values, advance);
  const tip = rupeesIn(values.tip);
  const byMain = Math.max(rest, 0) + tip;
  const upiParts = parts.filter((part) => part.method === 'upi').map((part) => part.amount);
  const deductions = Object.entries({
    Discount: rupeesIn(values.discount),
    'Referral credit': rupeesIn(values.credit),
    Advance: advance,
    'Gift card': owed - due,
  });

  return (
    <FormDialog
      title={`Check out ${visit.client_name}`}
      form={form}
      submitLabel="Complete Checkout"
      width={560}
      onClose={onClose}
    >
      {visit.client_id && <NotesNotice clientId={visit.client_id} />}
      <ServiceLines visit={visit} form={form} />
      <Pair>
        <TextField label="Discount (₹)" inputMode="numeric" {...form.field('discount')} />
        <TextField label="Tip (₹)" inputMode="numeric" {...form.field('tip')} />
      </Pair>
      {Boolean(bill.credit > 0 || values.credit) && (
        <TextField
          label="Referral credit (₹)"
          hint={`${formatRupees(bill.credit)} available`}
          inputMode="numeric"
          {...form.field('credit')}
        />
      )}
      <GiftCardFields salonId={visit.salon_id} form={form} owed={owed} />
      <Amounts aria-live="polite">
        <Amount name="Services" amount={services} />
        {deductions.map(([name, amount]) => amount > 0 && <Amount key={name} name={name} amount={-amount} />)}
        {tip > 0 && <Amount name="Tip" amount={tip} />}
        <Amount isTotal name="To pay" amount={Math.max(due, 0) + tip} />
      </Amounts>
      {rest < 0 && <Notice kind="warning">That is {formatRupees(-rest)} more than the bill.</Notice>}
      <SelectField
        label="Paid by"
        hint={parts.length > 0 ? `${METHOD_NAMES[method]} pays the rest: ${formatRupees(byMain)}` : undefined}
        {...form.field('tip_method')}
      >
        {METHOD_OPTIONS}
      </SelectField>
      <SplitFields form={form} main={method} />
      <VisitQr visit={visit} bill={bill} amount={rupeesIn(...upiParts) + (method === 'upi' ? byMain : 0)} />
    </FormDialog>
  );
}
