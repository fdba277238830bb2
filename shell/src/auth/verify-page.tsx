import { paths, request, type User, verifyEmail } from '@nikhaar/contract';
import { ButtonLink, Notice, PageSpinner, SectionTitle, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { HOME_OF } from '../session/access';
import { LinkCard } from './link-card';

function Outcome({ user, token }: { user: User; token: string }): ReactNode {
  const t = useT();
  const { mutate, error, isSuccess } = useMutation({
    mutationFn: (token: string) => request(verifyEmail, { body: { token } }),
  });
  useEffect(() => mutate(token), [mutate, token]);

  if (!error && !isSuccess) return <PageSpinner />;
  return (
    <>
      {error ? (
        <Notice kind="error">
          {t("{error} You are logged in as {email}, and can ask for a new link in your account's settings.", {
            error: t.error(error),
            email: user.email,
          })}
        </Notice>
      ) : (
        <Notice kind="success">{t('{email} is verified.', { email: user.email })}</Notice>
      )}
      <ButtonLink size="large" to={HOME_OF[user.role]}>
        {t('Go to Your Dashboard')}
      </ButtonLink>
    </>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  return (
    <LinkCard>
      <PageMeta title={t('Verify Your Email')} noindex />
      <SectionTitle as="h1">{t('Verify Your Email')}</SectionTitle>
      {user ? (
        <Outcome user={user} token={new URLSearchParams(search).get('token') ?? ''} />
      ) : (
        <>
          <p>{t('Log in to finish, so that we know the account is yours too.')}</p>
          <ButtonLink size="large" to={paths.auth({ redirect: pathname + search })}>
            {t('Log In to Verify')}
          </ButtonLink>
        </>
      )}
    </LinkCard>
  );
}
