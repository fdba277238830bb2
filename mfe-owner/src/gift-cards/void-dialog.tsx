import { type GiftCard, voidGiftCard } from '@nikhaar/contract';
import { formatRupees, SelectField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { METHOD_OPTIONS } from '../kit/money-fields';

export function VoidDialog({ card, onClose }: { card: GiftCard; onClose: () => void }): ReactNode {
  const write = useWrite({ refreshOnFailure: true });
  const form = useCallForm(voidGiftCard, {
    defaultValues: { method: 'cash' },
    async onSubmit(body) {
      const { refunded } = await write(voidGiftCard, { params: { id: card.id }, body });
      onClose();
      toastDone({ title: 'Gift card voided', text: `${formatRupees(refunded)} is recorded as given back.` });
    },
  });

  return (
    <FormDialog
      title="Void this gift card?"
      form={form}
      submitLabel={`Void and Refund ${formatRupees(card.amount)}`}
      onClose={onClose}
    >
      <p>Its code stops working, and you give {formatRupees(card.amount)} back. This cannot be undone.</p>
      <SelectField label="Give it back by" {...form.field('method')}>
        {METHOD_OPTIONS}
      </SelectField>
    </FormDialog>
  );
}
