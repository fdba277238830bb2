import { paths } from '@nikhaar/contract';
import { Avatar, ButtonLink, Menu, media, useT } from '@nikhaar/shared-ui';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { ChevronDown, LayoutDashboard, LogOut, Scissors, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { styled } from 'styled-components';
import { HOME_OF } from '../session/access';

const WideOnly = styled.span`
  display: contents;

  ${media.phone} {
    display: none;
  }
`;

/** The sign-in page, leading back to the salon or search that the visitor is on. */
export function useAuthAddress(): (tab: 'login' | 'register') => string {
  const { pathname, search } = useLocation();
  const here = /^\/(find-)?salons?\b/.test(pathname) ? pathname + search : undefined;
  const redirect = /^\/auth(\/forgot|\/reset)?$/.test(pathname)
    ? (new URLSearchParams(search).get('redirect') ?? undefined)
    : here;
  return (tab) => paths.auth({ tab, redirect });
}

export function AccountLinks(): ReactNode {
  const t = useT();
  const { user, signOut } = useSession();
  const authAddress = useAuthAddress();

  if (!user) {
    return (
      <>
        <ButtonLink variant="ghost" to={authAddress('login')}>
          {t('Login')}
        </ButtonLink>
        <WideOnly>
          <ButtonLink to={authAddress('register')}>{t('Sign Up')}</ButtonLink>
        </WideOnly>
      </>
    );
  }

  const home =
    user.role === 'customer'
      ? { label: t('Profile'), icon: UserRound }
      : { label: t('Dashboard'), icon: LayoutDashboard };
  const items = [
    ...(user.stylist ? [{ label: t('My Day'), icon: Scissors, to: paths.myDay() }] : []),
    { ...home, to: HOME_OF[user.role] },
    { label: t('Logout'), icon: LogOut, onSelect: signOut },
  ];
  return (
    <Menu
      label={t('Account of {user}', { user: user.name })}
      heading={<strong>{user.name}</strong>}
      items={items}
    >
      <Avatar name={user.name} />
      <WideOnly>
        <ChevronDown size={16} />
      </WideOnly>
    </Menu>
  );
}
