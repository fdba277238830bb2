import { type CallInput, type createSalon, salonForm, updateSalon } from '@nikhaar/contract';
import { Button, Notice } from '@nikhaar/shared-ui';
import { toastDone, toastFailure } from '@nikhaar/shared-ui/dashboard';
import { type CallForm, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { Row } from './layout';
import { LeaveGuard } from './leave-guard';

export type SalonValues = Partial<NonNullable<CallInput<typeof createSalon>['body']>>;
export type SalonForm = CallForm<SalonValues>;

export const SALON_UPDATED = {
  title: 'Salon updated',
  text: 'Your salon details have been updated successfully',
};
export const UPDATE_FAILED = { title: 'Update failed', text: 'Failed to update salon' };

/** A form for the fields in `defaultValues`. Saving it leaves the salon's other fields alone. */
export function useSalonForm(id: number, defaultValues: SalonValues): SalonForm {
  const write = useWrite();
  const form: SalonForm = useCallForm(salonForm, {
    defaultValues,
    async onSubmit(body) {
      await write(updateSalon, { params: { id }, body }, () => form.reset(body, { keepValues: true }));
      toastDone(SALON_UPDATED);
    },
    onError: (error) => toastFailure(error, UPDATE_FAILED),
  });
  return form;
}

export function SubmitRow({ form, label }: { form: SalonForm; label: string }): ReactNode {
  const { isDirty, isSubmitting } = form.formState;
  return (
    <>
      {isDirty && !isSubmitting && <LeaveGuard />}
      {form.formError && <Notice kind="error">{form.formError}</Notice>}
      <Row>
        <Button type="submit" busy={isSubmitting}>
          {label}
        </Button>
      </Row>
    </>
  );
}
