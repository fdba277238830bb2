import { type Member, type PayTerms, updateMember } from '@nikhaar/contract';
import { Muted, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Columns } from '../kit/layout';
import { Pair, RupeesField } from '../kit/money-fields';

interface PayTermsDialogProps {
  member: Member;
  terms: PayTerms | undefined;
  onClose: () => void;
}

/** An empty rate is left out, which makes it 0. */
const RATE = {
  setValueAs: (typed: unknown): unknown => (String(typed ?? '').trim() === '' ? undefined : typed),
};

export function PayTermsDialog({ member, terms, onClose }: PayTermsDialogProps): ReactNode {
  const write = useWrite();
  const { services, products, target, above_target } = terms?.commission ?? {};
  const form = useCallForm(updateMember, {
    defaultValues: {
      salary: terms?.salary ?? '',
      commission: {
        services: services || '',
        products: products || '',
        target: target ?? '',
        above_target: above_target ?? '',
      },
    },
    async onSubmit(body) {
      await write(updateMember, { params: { id: member.id }, body });
      toastDone({ title: 'Pay saved' });
      onClose();
    },
  });
  const rate = (name: 'commission.services' | 'commission.products'): object => ({
    ...form.field(name),
    ...form.register(name, RATE),
  });

  return (
    <FormDialog title={`Pay of ${member.name}`} form={form} submitLabel="Save Pay" onClose={onClose}>
      <RupeesField label="Monthly salary (₹, optional)" {...form.field('salary')} />
      <Pair>
        <TextField
          label="On services (%)"
          inputMode="decimal"
          placeholder="0"
          autoComplete="off"
          {...rate('commission.services')}
        />
        <TextField
          label="On products (%)"
          inputMode="decimal"
          placeholder="0"
          autoComplete="off"
          {...rate('commission.products')}
        />
      </Pair>
      <Columns>
        <RupeesField
          label="Monthly target (₹, optional)"
          hint="Of services, before GST."
          {...form.field('commission.target')}
        />
        <TextField
          label="Above the target (%)"
          hint="Only on the part above it."
          inputMode="decimal"
          autoComplete="off"
          {...form.field('commission.above_target')}
        />
      </Columns>
      <Muted>
        Commission is on the amount after discount and before GST. New rates apply to bills from now on. Desk
        logins never see them.
      </Muted>
    </FormDialog>
  );
}
