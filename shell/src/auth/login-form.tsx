import { isApiError, login, paths, request, type User } from '@nikhaar/contract';
import { Button, errorMessage, PasswordField, SubmitButton, TextField, TextLink } from '@nikhaar/shared-ui';
import { useCallForm } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { switchUser } from '../session/switch-user';
import { AuthForm } from './auth-form';
import { CODE_STEP, CodeField } from './code-field';
import { GoogleButton } from './google-button';

interface LoginFormProps {
  role?: 'customer' | 'salon_owner';
  redirect?: string;
  /** Whose session has ended under an open page. The form then offers nothing that would leave that page. */
  returning?: User;
}

export function LoginForm({ role = 'customer', redirect, returning }: LoginFormProps): ReactNode {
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
      toast({ kind: 'success', title: 'Login successful', text: `Welcome back, ${user.name}!` });
      switchUser(queryClient, user);
    },
    onError: (error) =>
      toast({
        kind: 'error',
        title: 'Login failed',
        text: errorMessage(error, 'Invalid username or password'),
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
      <AuthForm key="code" {...CODE_STEP} error={formError} onSubmit={submit}>
        <CodeField {...field('code')} />
        <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
          Verify
        </SubmitButton>
        <Button variant="ghost" fullWidth onClick={goBack}>
          Back to login
        </Button>
      </AuthForm>
    );
  }

  return (
    <AuthForm
      title={returning ? 'Your session has ended' : 'Welcome Back'}
      subtitle={
        returning
          ? 'Log in again to carry on. What you typed is still there.'
          : 'Log in with your username or email address.'
      }
      error={formError}
      onSubmit={submit}
    >
      <TextField
        label="Username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...field('username')}
      />
      <PasswordField label="Password" autoComplete="current-password" {...field('password')} />
      {!returning && (
        <p>
          <TextLink to={paths.forgotPassword(redirect)}>Forgot password?</TextLink>
        </p>
      )}
      <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
        {formState.isSubmitting ? 'Logging in...' : 'Login'}
      </SubmitButton>
      {!returning && <GoogleButton label="Sign in with Google" role={role} />}
    </AuthForm>
  );
}
