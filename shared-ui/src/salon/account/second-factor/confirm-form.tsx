import { turnOffSecondFactor } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { Button } from '../../../actions/button';
import { useCallForm } from '../../../data/use-call-form';
import { Notice } from '../../../feedback/notice';
import { PasswordField } from '../../../forms/password-field';
import { useT } from '../../../language/use-t';
import { DialogActions } from '../../../overlays/dialog';
import { SettingsFields } from '../settings-section';

interface ConfirmFormProps {
  consequence: string;
  label: string;
  danger?: boolean;
  onConfirm: (body: { current_password?: string }) => Promise<unknown>;
  onCancel: () => void;
}

/** Asks for the password before a change to the second factor. */
export function ConfirmForm({
  consequence,
  label,
  danger,
  onConfirm,
  onCancel,
}: ConfirmFormProps): ReactNode {
  const t = useT();
  // New recovery codes take the same body.
  const { field, submit, formError, formState } = useCallForm(turnOffSecondFactor, {
    defaultValues: { current_password: '' },
    onSubmit: onConfirm,
  });

  return (
    <form noValidate onSubmit={submit}>
      <SettingsFields>
        <p>{consequence}</p>
        <PasswordField
          label={t('Your Password')}
          autoComplete="current-password"
          {...field('current_password')}
        />
        {formError && <Notice kind="error">{formError}</Notice>}
      </SettingsFields>
      <DialogActions>
        <Button variant="outline" onClick={onCancel}>
          {t('Cancel')}
        </Button>
        <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={formState.isSubmitting}>
          {label}
        </Button>
      </DialogActions>
    </form>
  );
}
