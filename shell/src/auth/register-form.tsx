import { register } from '@nikhaar/contract';
import { msg, PasswordField, SelectField, SubmitButton, TextField, useT } from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { switchUser } from '../session/switch-user';
import { AuthForm } from './auth-form';
import { GoogleButton } from './google-button';

const FAILED = msg('Could not create account. Please try again.');

export function RegisterForm({ firstRole }: { firstRole: 'customer' | 'salon_owner' }): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const write = useWrite();
  // English is only where everybody starts, so it is not stored as a choice.
  const language = t.language === 'en' ? undefined : t.language;
  const { field, submit, watch, formError, formState } = useCallForm(register, {
    defaultValues: { role: firstRole },
    async onSubmit(body): Promise<void> {
      await write(register, { body: { ...body, language } }, (user) => {
        toast({
          kind: 'success',
          title: t('Registration successful'),
          text: t('Welcome, {user}!', { user: user.name }),
        });
        switchUser(queryClient, user);
      });
    },
    onError: (error) =>
      toast({ kind: 'error', title: t('Registration failed'), text: t.error(error, FAILED) }),
  });

  return (
    <AuthForm
      title={t('Create an Account')}
      subtitle={t('It is free, and no card is needed.')}
      error={formError}
      onSubmit={submit}
    >
      <TextField label={t('Full Name')} autoComplete="name" {...field('name')} />
      <TextField label={t('Email')} type="email" autoComplete="email" {...field('email')} />
      <TextField label={t('Phone Number (Optional)')} type="tel" autoComplete="tel" {...field('phone')} />
      <TextField
        label={t('Username')}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...field('username')}
      />
      <PasswordField label={t('Password')} autoComplete="new-password" {...field('password')} />
      <SelectField label={t('I am a')} defaultValue={firstRole} {...field('role')}>
        <option value="customer">{t('Customer')}</option>
        <option value="salon_owner">{t('Salon Owner')}</option>
      </SelectField>
      <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
        {formState.isSubmitting ? t('Creating Account...') : t('Create Account')}
      </SubmitButton>
      <GoogleButton label={t('Or register with Google')} role={watch('role') ?? firstRole} />
    </AuthForm>
  );
}
