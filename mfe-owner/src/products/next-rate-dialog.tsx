import { addDays, dayOf, type Product, updateProduct } from '@nikhaar/contract';
import { Button, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useChange } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Columns } from '../kit/layout';
import { RateOptions } from '../kit/rate-options';

export function NextRateDialog({ product, onClose }: { product: Product; onClose: () => void }): ReactNode {
  const write = useWrite();
  const params = { id: product.id };
  const tomorrow = addDays(dayOf(Date.now()), 1);
  const form = useCallForm(updateProduct, {
    defaultValues: { next_gst_rate: product.next_gst_rate ?? { rate: '', date: tomorrow } },
    async onSubmit(body): Promise<void> {
      await write(updateProduct, { params, body });
      toastDone({ title: 'Change of rate saved' });
      onClose();
    },
  });
  const withdraw = useChange((send) => send(updateProduct, { params, body: { next_gst_rate: null } }), {
    done: { title: 'Change of rate withdrawn' },
    onSettled: onClose,
  });

  return (
    <FormDialog title={`GST on ${product.name}`} form={form} submitLabel="Save" onClose={onClose}>
      <p>It is {product.gst_rate}% until the day you choose. The price stays the same.</p>
      <Columns>
        <TextField label="From" type="date" min={tomorrow} {...form.field('next_gst_rate.date')} />
        <SelectField label="GST rate" {...form.field('next_gst_rate.rate')}>
          <RateOptions prompt="Choose a rate" />
        </SelectField>
      </Columns>
      {product.next_gst_rate && (
        <Button variant="ghost" busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
          Withdraw This Change
        </Button>
      )}
    </FormDialog>
  );
}
