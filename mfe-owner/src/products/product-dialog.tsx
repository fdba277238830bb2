import { createProduct, type Product, updateProduct } from '@nikhaar/contract';
import { SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { KeyboardEvent, ReactNode } from 'react';
import { Columns } from '../kit/layout';
import { RateOptions } from '../kit/rate-options';

const NUMERIC = { inputMode: 'numeric', autoComplete: 'off' } as const;

interface ProductDialogProps {
  salonId: number;
  /** Without one, the dialog adds a product. */
  product?: Product;
  onClose: () => void;
}

export function ProductDialog({ salonId, product, onClose }: ProductDialogProps): ReactNode {
  const write = useWrite();
  const form = useCallForm(createProduct, {
    defaultValues: {
      name: product?.name ?? '',
      barcode: product?.barcode ?? '',
      price: product?.price ?? '',
      cost: product?.cost ?? '',
      gst_rate: product?.gst_rate ?? '',
      hsn: product?.hsn ?? '',
      low_stock: product?.low_stock ?? 2,
      stock: product ? undefined : 0,
    },
    async onSubmit(body): Promise<void> {
      await (product
        ? write(updateProduct, { params: { id: product.id }, body })
        : write(createProduct, { params: { id: salonId }, body }));
      toastDone({ title: product ? 'Product saved' : 'Product added' });
      onClose();
    },
  });

  // A scanner types the code and then presses Enter.
  function moveOn(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    form.setFocus('price');
  }

  return (
    <FormDialog
      title={product ? 'Edit Product' : 'Add Product'}
      form={form}
      submitLabel={product ? 'Save' : 'Add Product'}
      onClose={onClose}
    >
      <TextField
        label="Name"
        placeholder="e.g. Argan Serum 100 ml"
        autoComplete="off"
        {...form.field('name')}
      />
      <TextField
        label="Barcode (optional)"
        hint="Type it, or scan it while the cursor is here."
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="next"
        onKeyDown={moveOn}
        {...form.field('barcode')}
      />
      <Columns>
        <TextField
          label="Price (₹)"
          hint="With GST, as a client pays it."
          {...NUMERIC}
          {...form.field('price')}
        />
        <TextField
          label="Cost (₹, optional)"
          hint="Desk logins do not see it."
          {...NUMERIC}
          {...form.field('cost')}
        />
      </Columns>
      <Columns>
        <SelectField
          label="GST rate"
          hint="Charged only under the regular scheme."
          {...form.field('gst_rate')}
        >
          <RateOptions prompt="Choose a rate" />
        </SelectField>
        <TextField
          label="HSN (optional)"
          hint="It is on your supplier’s bill."
          {...NUMERIC}
          {...form.field('hsn')}
        />
      </Columns>
      <Columns>
        {!product && <TextField label="In stock now" {...NUMERIC} {...form.field('stock')} />}
        <TextField label="Running low at" {...NUMERIC} {...form.field('low_stock')} />
      </Columns>
    </FormDialog>
  );
}
