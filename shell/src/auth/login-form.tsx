import { isApiError, login, paths, request, type User } from '@nikhaar/contract';
import { Button, PasswordField, SubmitButton, TextField, TextLink, useT } from '@nikhaar/shared-ui';
import { useCallForm } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { switchUser } from '../session/switch-user';
import { AuthForm } from './auth-form';
import { CodeField, codeStep } from './code-field';
import { GoogleButton } from './google-button';

interface LoginFormProps {
  role?: 'customer' | 'salon_owner';
  redirect?: string;
  /** Whose session has ended under an open page. The form then offers nothing that would leave that page. */
  returning?: User;
}

export function LoginForm({ role = 'customer', redirect, returning }: LoginFormProps): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const [asksCode, setAsksCode] = useState(false);
  // No default values: they would wipe what a visitor or a password manager typed before hydration.
  const { field, submit, unregister, clearErrors, formError, formState } = useCallForm(login, {
    defaultValues: returning ? { username: returning.username } : {},
    async onSubmit(body): Promise<void> {
      const user = await request(login, { body }).catch((error: unknown) => {
        if (asksCode || !isApiError(error) || error.code !== 'code_required') throw error;
      });
      if (!user) return setAsksCode(true);
      toast({
        kind: 'success',
        title: t('Login successful'),
        text: t('Welcome back, {user}!', { user: user.name }),
      });
      switchUser(queryClient, user);
    },
    onError: (error) =>
      toast({
        kind: 'error',
        title: t('Login failed'),
        text: t.error(error, 'Invalid username or password'),
      }),
  });

  function goBack(): void {
    unregister('code');
    clearErrors();
    setAsksCode(false);
  }

  // The form still holds the username and the password, and sends them again with the code.
  if (asksCode) {
    return (
      <AuthForm key="code" {...codeStep(t)} error={formError} onSubmit={submit}>
        <CodeField {...field('code')} />
        <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
          {t('Verify')}
        </SubmitButton>
        <Button variant="ghost" fullWidth onClick={goBack}>
          {t('Back to login')}
        </Button>
      </AuthForm>
    );
  }

  return (
    <AuthForm
      title={returning ? t('Your session has ended') : t('Welcome Back')}
      subtitle={
        returning
          ? t('Log in again to carry on. What you typed is still there.')
          : t('Log in with your username or email address.')
      }
      error={formError}
      onSubmit={submit}
    >
      <TextField
        label={t('Username')}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...field('username')}
      />
      <PasswordField label={t('Password')} autoComplete="current-password" {...field('password')} />
      {!returning && (
        <p>
          <TextLink to={paths.forgotPassword(redirect)}>{t('Forgot password?')}</TextLink>
        </p>
      )}
      <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
        {formState.isSubmitting ? t('Logging in...') : t('Login')}
      </SubmitButton>
      {!returning && <GoogleButton label={t('Sign in with Google')} role={role} />}
    </AuthForm>
  );
}
