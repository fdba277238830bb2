import { register } from '@nikhaar/contract';
import { errorMessage, PasswordField, SelectField, SubmitButton, TextField } from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { switchUser } from '../session/switch-user';
import { AuthForm } from './auth-form';
import { GoogleButton } from './google-button';

const FAILED = 'Could not create account. Please try again.';

export function RegisterForm({ firstRole }: { firstRole: 'customer' | 'salon_owner' }): ReactNode {
  const queryClient = useQueryClient();
  const write = useWrite();
  const { field, submit, watch, formError, formState } = useCallForm(register, {
    defaultValues: { role: firstRole },
    async onSubmit(body): Promise<void> {
      await write(register, { body }, (user) => {
        toast({ kind: 'success', title: 'Registration successful', text: `Welcome, ${user.name}!` });
        switchUser(queryClient, user);
      });
    },
    onError: (error) =>
      toast({ kind: 'error', title: 'Registration failed', text: errorMessage(error, FAILED) }),
  });

  return (
    <AuthForm
      title="Create an Account"
      subtitle="It is free, and no card is needed."
      error={formError}
      onSubmit={submit}
    >
      <TextField label="Full Name" autoComplete="name" {...field('name')} />
      <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
      <TextField label="Phone Number (Optional)" type="tel" autoComplete="tel" {...field('phone')} />
      <TextField
        label="Username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...field('username')}
      />
      <PasswordField label="Password" autoComplete="new-password" {...field('password')} />
      <SelectField label="I am a" defaultValue={firstRole} {...field('role')}>
        <option value="customer">Customer</option>
        <option value="salon_owner">Salon Owner</option>
      </SelectField>
      <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
        {formState.isSubmitting ? 'Creating Account...' : 'Create Account'}
      </SubmitButton>
      <GoogleButton label="Or register with Google" role={watch('role') ?? firstRole} />
    </AuthForm>
  );
}
