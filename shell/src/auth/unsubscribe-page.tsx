import { paths, request, unsubscribe } from '@nikhaar/contract';
import { Button, Notice, SectionTitle, TextLink, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LinkCard } from './link-card';

export function Component(): ReactNode {
  const t = useT();
  const token = new URLSearchParams(useLocation().search).get('token');
  // It waits for a tap, since mail scanners open links.
  const stop = useMutation({ mutationFn: (token: string) => request(unsubscribe, { query: { token } }) });

  return (
    <LinkCard>
      <PageMeta title={t('Stop Review Invitations')} noindex />
      <SectionTitle as="h1">{t('Stop Review Invitations')}</SectionTitle>
      <p>{t('Confirmations and reminders of your appointments will still reach you.')}</p>
      {stop.isSuccess && <Notice kind="success">{t('We will not ask you for reviews again.')}</Notice>}
      {stop.error && <Notice kind="error">{t.error(stop.error)}</Notice>}
      {token && !stop.isSuccess && (
        <Button size="large" busy={stop.isPending} onClick={() => stop.mutate(token)}>
          {t('Stop Invitations')}
        </Button>
      )}
      <p>
        {t.rich('You can turn each kind of message on or off under <a>Account</a>.', {
          a: (text) => <TextLink to={paths.myAccount}>{text}</TextLink>,
        })}
      </p>
    </LinkCard>
  );
}
