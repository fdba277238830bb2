import type { User } from '@nikhaar/contract';
import {
  Button,
  bottomBarHeight,
  color,
  IconButton,
  media,
  screenHeight,
  size,
  useDismiss,
  useT,
} from '@nikhaar/shared-ui';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { LogOut, Menu, PanelLeft } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { DemoBanner } from '../frame/demo-banner';
import { Main } from '../frame/main';
import { BottomBar } from './bottom-bar';
import { Sidebar } from './sidebar';
import { useDashboardLinks } from './use-dashboard-links';

const Layout = styled.div<{ $docked: boolean }>`
  display: flex;
  min-height: 100vh;
  min-height: 100svh;

  /* The sidebar's colour runs the page's whole length, so no gap shows while a phone's bars move. */
  ${media.tablet} {
    ${({ $docked }) => $docked && `background: linear-gradient(90deg, ${color.night} ${size.sidebar}, transparent 0);`}
  }

  @media print {
    display: block;
    min-height: 0;
    background: none;
  }
`;

// One element is the docked sidebar on wide screens and a drawer on phones.
const Side = styled.aside<{ $docked: boolean }>`
  position: sticky;
  top: 0;
  display: none;
  flex: none;
  width: ${size.sidebar};
  height: ${screenHeight};
  overflow-y: auto;

  ${media.phone} {
    &[data-popup] {
      position: fixed;
      z-index: 50;
      display: block;
      box-shadow: 0 0 0 100vmax ${color.scrim};
    }
  }

  ${media.tablet} {
    ${({ $docked }) => $docked && 'display: block;'}
  }

  @media print {
    display: none;
  }
`;

const Column = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
`;

// Where a phone has tabs, More opens the sidebar and the sidebar has Logout, so the page gets this bar's height.
const TopBar = styled.header<{ $hasTabs: boolean }>`
  display: flex;
  align-items: center;
  gap: 4px;
  height: 64px;
  padding-inline: calc(${size.gutter} - 8px);
  border-bottom: 1px solid ${color.line};
  background: ${color.surface};

  p {
    flex: 1;
    display: -webkit-box;
    overflow: hidden;
    font-weight: 600;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  ${media.phone} {
    ${({ $hasTabs }) => $hasTabs && 'display: none;'}
  }

  @media print {
    display: none;
  }
`;

const DockToggle = styled(IconButton)`
  ${media.phone} {
    display: none;
  }
`;

const DrawerToggle = styled(IconButton)`
  ${media.tablet} {
    display: none;
  }
`;

const Content = styled(Main)`
  padding: 24px ${size.gutter} calc(24px + ${bottomBarHeight});

  @media print {
    padding: 0;
  }
`;

export function DashboardFrame({ user, children }: { user: User; children: ReactNode }): ReactNode {
  const t = useT();
  const { signOut } = useSession();
  const tabs = useDashboardLinks('bottom-bar');
  const hasTabs = tabs.length > 0;
  const [isDocked, setDocked] = useState(true);
  const popup = useRef<HTMLElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);
  const [isDrawn, setDrawn] = useState(false);

  // Focus returns to whichever of the two buttons drew the sidebar.
  function toggleDrawer({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    trigger.current = currentTarget;
    setDrawn(!isDrawn);
  }

  useDismiss(isDrawn, { popup, trigger }, () => setDrawn(false));
  useEffect(() => {
    if (isDrawn) popup.current?.querySelector('a')?.focus();
  }, [isDrawn]);

  return (
    <Layout $docked={isDocked}>
      <Side
        ref={popup}
        data-popup={isDrawn || undefined}
        aria-label={t('Sidebar')}
        $docked={isDocked}
        onClick={({ target }) => (target as Element).closest('a') && setDrawn(false)}
      >
        <Sidebar user={user} onLogout={hasTabs && isDrawn ? signOut : undefined} />
      </Side>
      <Column>
        <DemoBanner />
        <TopBar $hasTabs={hasTabs}>
          <DockToggle
            variant="ghost"
            label={t('Sidebar')}
            aria-expanded={isDocked}
            onClick={() => setDocked(!isDocked)}
          >
            <PanelLeft />
          </DockToggle>
          <DrawerToggle variant="ghost" label={t('Menu')} aria-expanded={isDrawn} onClick={toggleDrawer}>
            <Menu />
          </DrawerToggle>
          <p>{t('Welcome, {user}', { user: user.name })}</p>
          <Button variant="ghost" onClick={signOut}>
            <LogOut />
            {t('Logout')}
          </Button>
        </TopBar>
        <Content>{children}</Content>
        {hasTabs && <BottomBar user={user} links={tabs} isDrawn={isDrawn} onMore={toggleDrawer} />}
      </Column>
    </Layout>
  );
}
