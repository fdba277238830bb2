import { type DeskLogin, type DeskRights, setDeskRights } from '@nikhaar/contract';
import { Checkbox, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';

export function describeRights({ may_refund, may_undo, max_discount_percent: limit }: DeskRights): string {
  const limits = [
    !may_refund && 'No refunds',
    !may_undo && 'No undo',
    limit < 100 && (limit === 0 ? 'No discounts' : `Discounts up to ${limit}%`),
  ];
  return limits.filter(Boolean).join(' · ') || 'Can refund, undo and give any discount';
}

export function RightsDialog({ login, onClose }: { login: DeskLogin; onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(setDeskRights, {
    defaultValues: login.rights,
    async onSubmit(body) {
      await write(setDeskRights, { params: { id: login.id }, body });
      toastDone({ title: 'Rights saved' });
      onClose();
    },
  });

  return (
    <FormDialog title={`Rights of ${login.name}`} form={form} submitLabel="Save Rights" onClose={onClose}>
      <Checkbox
        label="Can give refunds"
        hint="Of bills, advances, packages and gift cards."
        {...form.field('may_refund')}
      />
      <Checkbox label="Can undo" hint="A bill, a completion or a no-show." {...form.field('may_undo')} />
      <TextField
        label="Largest discount (%)"
        hint="100 is no limit. A price below the list price counts. Memberships, sittings and wallets do not."
        inputMode="numeric"
        autoComplete="off"
        {...form.field('max_discount_percent')}
      />
    </FormDialog>
  );
}
