import type { Role, User } from '@nikhaar/contract';
import { Button, ButtonLink, msg, SectionTitle, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { type Errand, HOME_OF } from '../session/access';
import { LinkCard } from './link-card';

const ACCOUNTS: Record<Role, string> = {
  customer: msg('a customer account, which is for booking'),
  salon_owner: msg('a salon account, which is for running a salon'),
  admin: msg('an admin account'),
};

const WORDING: Record<Errand, { title: string; next: string }> = {
  salon: {
    title: msg('A salon needs its own account'),
    next: msg('Log out, then register as a salon owner with another email address.'),
  },
  desk: {
    title: msg('Working at a desk needs a salon account'),
    next: msg(
      'Log out, then register with another email address, or log in to a salon account. The invitation will open next.',
    ),
  },
  referral: {
    title: msg('This invitation is for customers'),
    next: msg(
      'Log out, then register as a customer with another email address. The invitation will open next.',
    ),
  },
};

/** Tells somebody who is signed in why their account cannot do this, and leads them to one that can. */
export function WrongAccount({ user, errand }: { user: User; errand: Errand }): ReactNode {
  const t = useT();
  const { signOut } = useSession();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { title, next } = WORDING[errand];

  return (
    <LinkCard>
      <PageMeta title={t(title)} noindex />
      <SectionTitle as="h1">{t(title)}</SectionTitle>
      <p>
        {t.rich('You are logged in as {name}, with {account}.', {
          name: <strong>{user.name}</strong>,
          account: t(ACCOUNTS[user.role]),
        })}
      </p>
      <p>
        {t(next)} {t('This account stays as it is.')}
      </p>
      <Button size="large" onClick={() => signOut().then(() => navigate(pathname + search))}>
        {t('Log Out and Continue')}
      </Button>
      <ButtonLink variant="outline" to={HOME_OF[user.role]}>
        {t('Stay Logged In')}
      </ButtonLink>
    </LinkCard>
  );
}
