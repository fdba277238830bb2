import { paths, request, requestPasswordReset } from '@nikhaar/contract';
import { Notice, SubmitButton, TextField, TextLink, useT } from '@nikhaar/shared-ui';
import { siteQuery, useCallForm } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { sameSitePath } from '../session/access';
import { AuthForm } from './auth-form';
import { LinkCard } from './link-card';

export function Component(): ReactNode {
  const t = useT();
  const isDemo = useQuery(siteQuery).data?.demo;
  const redirect = sameSitePath(useSearchParams()[0].get('redirect'));
  const [sentTo, setSentTo] = useState<string>();
  const { field, submit, formError, formState } = useCallForm(requestPasswordReset, {
    defaultValues: {},
    async onSubmit(body): Promise<void> {
      setSentTo(undefined);
      await request(requestPasswordReset, { body });
      setSentTo(body.email);
    },
  });

  return (
    <LinkCard>
      <PageMeta title={t('Forgot Password')} noindex />
      <AuthForm
        title={t('Forgot Your Password?')}
        subtitle={t('We will email you a link to choose a new one.')}
        error={formError}
        onSubmit={submit}
      >
        <TextField label={t('Email')} type="email" autoComplete="email" {...field('email')} />
        {sentTo && (
          <Notice kind="success" title={t('Check your email')}>
            {t(
              'If {sentTo} has an account, a link is on its way. It works for an hour, and we send at most three an hour.',
              { sentTo },
            )}
            {isDemo && ` ${t('This demo sends no real mail: log in as the admin to read it.')}`}
          </Notice>
        )}
        <SubmitButton size="large" fullWidth busy={formState.isSubmitting}>
          {t('Send Reset Link')}
        </SubmitButton>
      </AuthForm>
      <p>
        <TextLink to={paths.auth({ redirect })}>{t('Back to login')}</TextLink>
      </p>
    </LinkCard>
  );
}
