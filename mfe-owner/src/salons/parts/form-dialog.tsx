import { Button, type CallForm, Dialog, DialogActions, Notice } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Stack } from './layout';

interface FormDialogProps<Values extends FieldValues> {
  title: string;
  form: CallForm<Values>;
  submitLabel: string;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Values extends FieldValues>({
  form,
  submitLabel,
  children,
  ...dialog
}: FormDialogProps<Values>): ReactNode {
  return (
    <Dialog open {...dialog}>
      <form noValidate onSubmit={form.submit}>
        <Stack>
          {children}
          {form.formError && <Notice kind="error">{form.formError}</Notice>}
        </Stack>
        <DialogActions>
          <Button variant="outline" onClick={dialog.onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={form.formState.isSubmitting}>
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
