import { paths, resetPassword } from '@nikhaar/contract';
import { PasswordField, SubmitButton, TextLink, useT } from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { toast } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { AuthForm } from './auth-form';
import { LinkCard } from './link-card';

export function Component(): ReactNode {
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { field, submit, formError, formState } = useCallForm(resetPassword, {
    defaultValues: { token: query.get('token') ?? '' },
    async onSubmit(body): Promise<void> {
      await write(resetPassword, { body });
      toast({ kind: 'success', title: t('Password changed'), text: t('Log in with your new password.') });
      await navigate(paths.auth(), { replace: true });
    },
  });

  return (
    <LinkCard>
      <PageMeta title={t('Reset Password')} noindex />
      <AuthForm
        title={t('Choose a New Password')}
        subtitle={t('This logs you out on all your devices.')}
        error={formState.errors.token ? t('This link is incomplete. Please ask for a new one.') : formError}
        onSubmit={submit}
      >
        <PasswordField label={t('New Password')} autoComplete="new-password" {...field('password')} />
        <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
          {t('Change Password')}
        </SubmitButton>
      </AuthForm>
      <p>
        <TextLink to={paths.forgotPassword()}>{t('Ask for a new link')}</TextLink>
      </p>
    </LinkCard>
  );
}
