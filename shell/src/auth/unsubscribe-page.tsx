import { paths, request, unsubscribe } from '@nikhaar/contract';
import { Button, errorMessage, Notice, SectionTitle, TextLink } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LinkCard } from './link-card';

export function Component(): ReactNode {
  const token = new URLSearchParams(useLocation().search).get('token');
  // It waits for a tap, since mail scanners open links.
  const stop = useMutation({ mutationFn: (token: string) => request(unsubscribe, { query: { token } }) });

  return (
    <LinkCard>
      <PageMeta title="Stop Review Invitations" noindex />
      <SectionTitle as="h1">Stop Review Invitations</SectionTitle>
      <p>Confirmations and reminders of your appointments will still reach you.</p>
      {stop.isSuccess && <Notice kind="success">We will not ask you for reviews again.</Notice>}
      {stop.error && <Notice kind="error">{errorMessage(stop.error)}</Notice>}
      {token && !stop.isSuccess && (
        <Button size="large" busy={stop.isPending} onClick={() => stop.mutate(token)}>
          Stop Invitations
        </Button>
      )}
      <p>
        You can turn each kind of message on or off under <TextLink to={paths.myAccount}>Account</TextLink>.
      </p>
    </LinkCard>
  );
}
