import { type Account, changePassword } from '@nikhaar/contract';
import { toast } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useEffect } from 'react';
import { Button } from '../../actions/button';
import { useCallForm } from '../../data/use-call-form';
import { useWrite } from '../../data/use-write';
import { Notice } from '../../feedback/notice';
import { PasswordField } from '../../forms/password-field';
import { useT } from '../../language/use-t';
import { SettingsFields } from './settings-section';

export function PasswordForm({ account: { username, has_password } }: { account: Account }): ReactNode {
  const t = useT();
  const write = useWrite();
  const { field, submit, reset, formError, formState } = useCallForm(changePassword, {
    defaultValues: { current_password: '', password: '' },
    async onSubmit(body): Promise<void> {
      await write(changePassword, { body }, () => {
        const title = has_password ? t('Password changed') : t('Password set');
        toast({ kind: 'success', title, text: t('You have been logged out on your other devices.') });
      });
    },
  });

  useEffect(() => {
    if (formState.isSubmitSuccessful) reset();
  }, [formState.isSubmitSuccessful, reset]);

  return (
    <SettingsFields as="form" noValidate onSubmit={submit}>
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={username} />
      {has_password && (
        <PasswordField
          label={t('Current Password')}
          autoComplete="current-password"
          {...field('current_password')}
        />
      )}
      <PasswordField
        label={t('New Password')}
        hint={t('At least 6 characters, and not a common one.')}
        autoComplete="new-password"
        {...field('password')}
      />
      {formError && <Notice kind="error">{formError}</Notice>}
      <Button type="submit" variant="outline" busy={formState.isSubmitting}>
        {has_password ? t('Change Password') : t('Set Password')}
      </Button>
    </SettingsFields>
  );
}
