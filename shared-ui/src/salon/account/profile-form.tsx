import { type Account, updateUser } from '@nikhaar/contract';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { Button } from '../../actions/button';
import { useCallForm } from '../../data/use-call-form';
import { useWrite } from '../../data/use-write';
import { Notice } from '../../feedback/notice';
import { PasswordField } from '../../forms/password-field';
import { TextField } from '../../forms/text-field';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { SettingsFields } from './settings-section';

export function ProfileForm({ account }: { account: Account }): ReactNode {
  const t = useT();
  const write = useWrite();
  const { setUser } = useSession();
  const { name, email, phone_display, has_password, has_google, phone_verified } = account;
  const isEmailFixed = !has_password && has_google;
  const { field, submit, watch, resetField, formError, formState } = useCallForm(updateUser, {
    defaultValues: { name, email, phone: phone_display ?? '', current_password: '' },
    async onSubmit(body): Promise<void> {
      await write(updateUser, { body }, (saved) => {
        setUser(saved);
        resetField('current_password');
        toast({ kind: 'success', title: t('Profile updated'), text: t('Your details have been saved.') });
      });
    },
  });
  const isNewEmail = watch('email')?.trim().toLowerCase() !== email;

  return (
    <SettingsFields as="form" noValidate onSubmit={submit}>
      {(has_password || has_google) && (
        <Muted>
          {t.rich('Your username is {username}', { username: <strong>{account.username}</strong> })}
        </Muted>
      )}
      <TextField label={t('Full Name')} autoComplete="name" {...field('name')} />
      {(has_password || has_google || !phone_verified) && (
        <TextField
          label={t('Phone Number (Optional)')}
          type="tel"
          autoComplete="tel"
          hint={phone_verified && t('If you change it, a code no longer logs you in.')}
          {...field('phone')}
        />
      )}
      <TextField
        label={email ? t('Email') : t('Email (Optional)')}
        type="email"
        autoComplete="email"
        readOnly={isEmailFixed}
        hint={isEmailFixed && t('Set a password below to change your email.')}
        {...field('email')}
      />
      {isNewEmail && has_password && (
        <PasswordField
          label={t('Your Password')}
          hint={t('We ask for it because you can log in with your email.')}
          autoComplete="current-password"
          {...field('current_password')}
        />
      )}
      {formError && <Notice kind="error">{formError}</Notice>}
      <Button type="submit" busy={formState.isSubmitting}>
        {t('Save Changes')}
      </Button>
    </SettingsFields>
  );
}
