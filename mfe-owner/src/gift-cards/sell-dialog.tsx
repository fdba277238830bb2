import { paths, sellGiftCard } from '@nikhaar/contract';
import { formatCount, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { CARD_MONTHS } from '../kit/card-months';
import { Columns } from '../kit/layout';

export function SellDialog({ salonId, onClose }: { salonId: number; onClose: () => void }): ReactNode {
  const write = useWrite();
  const navigate = useNavigate();
  const form = useCallForm(sellGiftCard, {
    defaultValues: { amount: '', method: 'cash', months: '12', recipient: '' },
    async onSubmit(body): Promise<void> {
      const card = await write(sellGiftCard, { params: { id: salonId }, body });
      toast({ kind: 'success', title: 'Gift card sold' });
      await navigate(paths.ownerGiftCard(card.id));
    },
  });

  return (
    <FormDialog title="Sell a Gift Card" form={form} submitLabel="Record Sale" onClose={onClose}>
      <TextField
        label="Amount (₹)"
        hint="Take the payment first. A card can be refunded only while it is unspent."
        inputMode="numeric"
        autoComplete="off"
        {...form.field('amount')}
      />
      <TextField
        label="Who is it for? (optional)"
        hint="Printed on the card, and finds it again if the code is lost."
        autoComplete="off"
        autoCapitalize="words"
        {...form.field('recipient')}
      />
      <Columns>
        <SelectField label="Paid by" {...form.field('method')}>
          <option value="cash">Cash</option>
          <option value="upi">UPI</option>
          <option value="card">Card</option>
        </SelectField>
        <SelectField label="Valid for" {...form.field('months')}>
          {CARD_MONTHS.map((months) => (
            <option key={months} value={months}>
              {formatCount(months, 'month')}
            </option>
          ))}
        </SelectField>
      </Columns>
    </FormDialog>
  );
}
