import { useSession } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useEffect } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { DashboardFrame } from '../dashboard/dashboard-frame';
import { ownerOf, type Registry } from '../remotes/registry';
import { mayEnter } from '../session/access';
import { Guard } from '../session/guard';
import { SessionProvider } from '../session/session-provider';
import { SkipLink } from './main';
import { NavigationBar } from './navigation-bar';
import { SiteFrame } from './site-frame';
import { Toaster } from './toaster';
import { useFocusOnNavigation } from './use-focus-on-navigation';

function FramedPage({ registry }: { registry: Registry }): ReactNode {
  const { user } = useSession();
  const mount = ownerOf(registry, useLocation().pathname)?.mount;

  if (mount && !mayEnter(mount, user)) {
    return (
      <SiteFrame>
        <Guard mount={mount} />
      </SiteFrame>
    );
  }
  return mount?.frame === 'dashboard' && user ? (
    <DashboardFrame user={user}>
      <Outlet />
    </DashboardFrame>
  ) : (
    <SiteFrame>
      <Outlet />
    </SiteFrame>
  );
}

export function Root({ registry }: { registry: Registry }): ReactNode {
  useFocusOnNavigation();
  // Tells tests and monitors that the page now answers to clicks.
  useEffect(() => document.documentElement.setAttribute('data-started', 'true'), []);
  return (
    <>
      <SkipLink />
      <NavigationBar />
      <SessionProvider>
        <FramedPage registry={registry} />
      </SessionProvider>
      <Toaster />
      <ScrollRestoration />
    </>
  );
}
