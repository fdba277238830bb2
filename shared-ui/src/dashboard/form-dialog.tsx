import { Button, color, Dialog, DialogActions, Notice, size } from '@nikhaar/shared-ui';
import type { CallForm } from '@nikhaar/shared-ui/data';
import { type ReactNode, useEffect, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { styled } from 'styled-components';
import { Stack } from './stack';

export const DialogForm = styled.form`
  /* Keeps a focused field clear of the buttons. */
  * {
    scroll-margin-block: 32px 112px;
  }
`;

/** Stays in view while a long form scrolls. */
export const PinnedActions = styled(DialogActions)`
  position: sticky;
  bottom: calc(-1 * ${size.gutter});
  margin: 16px calc(-1 * ${size.gutter}) calc(-1 * ${size.gutter});
  padding: 12px ${size.gutter};
  border-top: 1px solid ${color.line};
  background: ${color.surface};
`;

const Failure = styled(Notice)`
  flex-basis: 100%;
`;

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
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => ref.current?.querySelector('input')?.focus(), []);

  return (
    <Dialog open {...dialog}>
      <DialogForm ref={ref} noValidate onSubmit={form.submit}>
        <Stack>{children}</Stack>
        <PinnedActions>
          {form.formError && <Failure kind="error">{form.formError}</Failure>}
          <Button variant="outline" onClick={dialog.onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={form.formState.isSubmitting}>
            {submitLabel}
          </Button>
        </PinnedActions>
      </DialogForm>
    </Dialog>
  );
}
