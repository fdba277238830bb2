import { type Mount, ownerOf, type Registry } from '@nikhaar/contract';
import { LocaleContext, useSession } from '@nikhaar/shared-ui/singleton';
import { lazy, type ReactNode, use, useEffect } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { useHeldInvitation } from '../invitation/held-invitation';
import { InLocale } from '../language/in-locale';
import { ENGLISH_ONLY } from '../language/locales';
import { useAccountLanguage } from '../language/use-account-language';
import { RegistryContext } from '../navigation/links';
import { PreviewBanner } from '../remotes/preview-banner';
import { mayEnter } from '../session/access';
import { Guard } from '../session/guard';
import { useLapse } from '../session/lapse';
import { LapseWatcher } from '../session/lapse-watcher';
import { SessionProvider } from '../session/session-provider';
import { useTabOwner } from '../session/tab-owner';
import { useKeptDaysOwner } from '../session/use-kept-days-owner';
import { SkipLink } from './main';
import { NavigationBar } from './navigation-bar';
import { SiteFrame } from './site-frame';
import { Toaster } from './toaster';
import { useFocusOnNavigation } from './use-focus-on-navigation';

// With no Suspense around it, whatever is on the screen stays there until the frame's code has arrived.
const DashboardFrame = lazy(async () => ({
  default: (await import(/* webpackChunkName: "dashboard-frame" */ '../dashboard/dashboard-frame'))
    .DashboardFrame,
}));

const SecondFactorGate = lazy(async () => ({
  default: (await import(/* webpackChunkName: "second-factor-gate" */ '../auth/second-factor-gate'))
    .SecondFactorGate,
}));

function FramedPage({ mount }: { mount: Mount | undefined }): ReactNode {
  const { user } = useSession();
  const locale = use(LocaleContext);
  useAccountLanguage(user, locale.language);
  useTabOwner(user?.id);
  useKeptDaysOwner(user?.id);
  useHeldInvitation(user);

  if (mount && !mayEnter(mount, user)) {
    return (
      <SiteFrame>
        <Guard mount={mount} />
      </SiteFrame>
    );
  }
  if (mount?.roles && user?.needs_second_factor) {
    return (
      <SiteFrame>
        <SecondFactorGate user={user} />
      </SiteFrame>
    );
  }
  return mount?.frame === 'dashboard' && user ? (
    <InLocale locale={user.role === 'customer' ? locale : ENGLISH_ONLY}>
      <DashboardFrame user={user}>
        <Outlet />
      </DashboardFrame>
    </InLocale>
  ) : (
    <SiteFrame>
      <Outlet />
    </SiteFrame>
  );
}

export function Root({ registry }: { registry: Registry }): ReactNode {
  const mount = ownerOf(registry, useLocation().pathname)?.mount;
  const handovers = useLapse((lapse) => lapse.handovers);
  useFocusOnNavigation();
  // Tells tests and monitors that the page now answers to clicks.
  useEffect(() => document.documentElement.setAttribute('data-started', 'true'), []);
  return (
    <RegistryContext value={registry}>
      <SkipLink />
      <NavigationBar />
      <PreviewBanner registry={registry} />
      <SessionProvider>
        <FramedPage key={handovers} mount={mount} />
        <LapseWatcher isPrivate={Boolean(mount?.roles)} />
      </SessionProvider>
      <Toaster />
      {/* Every page that is loaded afresh has the key `default`, and would open where the last such page was left. */}
      <ScrollRestoration
        getKey={({ key, pathname, search }) => (key === 'default' ? pathname + search : key)}
      />
    </RegistryContext>
  );
}
