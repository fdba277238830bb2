import { paths, resetPassword } from '@nikhaar/contract';
import { PasswordField, SubmitButton, TextLink } from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { toast } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { AuthForm } from './auth-form';
import { LinkCard } from './link-card';

export function Component(): ReactNode {
  const write = useWrite();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { field, submit, formError, formState } = useCallForm(resetPassword, {
    defaultValues: { token: query.get('token') ?? '' },
    async onSubmit(body): Promise<void> {
      await write(resetPassword, { body });
      toast({ kind: 'success', title: 'Password changed', text: 'Log in with your new password.' });
      await navigate(paths.auth(), { replace: true });
    },
  });

  return (
    <LinkCard>
      <PageMeta title="Reset Password" noindex />
      <AuthForm
        title="Choose a New Password"
        subtitle="This logs you out on all your devices."
        error={formState.errors.token ? 'This link is incomplete. Please ask for a new one.' : formError}
        onSubmit={submit}
      >
        <PasswordField label="New Password" autoComplete="new-password" {...field('password')} />
        <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
          Change Password
        </SubmitButton>
      </AuthForm>
      <p>
        <TextLink to={paths.forgotPassword()}>Ask for a new link</TextLink>
      </p>
    </LinkCard>
  );
}
