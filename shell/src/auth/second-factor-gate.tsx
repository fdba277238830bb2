import type { User } from '@nikhaar/contract';
import { SectionTitle } from '@nikhaar/shared-ui';
import { PageMeta, SecondFactorSettings } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { LinkCard } from './link-card';

const TITLE = 'Set Up Two-Step Verification';

/** Stands in for an admin's pages until they have the second factor that the site requires. */
export function SecondFactorGate({ user }: { user: User }): ReactNode {
  const { setUser } = useSession();
  return (
    <LinkCard>
      <PageMeta title={TITLE} noindex />
      <SectionTitle as="h1">{TITLE}</SectionTitle>
      <p>
        On this site an admin logs in with a password and a code from an authenticator app. The admin pages
        open once you have set that up.
      </p>
      <SecondFactorSettings onSetUp={() => setUser({ ...user, needs_second_factor: false })} />
    </LinkCard>
  );
}
