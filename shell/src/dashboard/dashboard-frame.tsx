import type { User } from '@nikhaar/contract';
import { Button, color, IconButton, media, size } from '@nikhaar/shared-ui';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { LogOut, Menu, PanelLeft } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { styled } from 'styled-components';
import { DemoBanner } from '../frame/demo-banner';
import { Main } from '../frame/main';
import { Sidebar } from './sidebar';

const Layout = styled.div<{ $docked: boolean }>`
  display: flex;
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

// One element is the docked sidebar on wide screens and a popover drawer on phones.
const Side = styled.aside<{ $docked: boolean }>`
  inset: 0 auto 0 0;
  flex: none;
  width: ${size.sidebar};
  height: 100dvh;
  padding: 0;
  border: 0;

  &::backdrop {
    background: ${color.scrim};
  }

  ${media.tablet} {
    ${({ $docked }) => $docked && 'display: block; position: sticky;'}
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

const TopBar = styled.header`
  display: flex;
  align-items: center;
  gap: 4px;
  height: 64px;
  padding-inline: calc(${size.gutter} - 8px);
  border-bottom: 1px solid ${color.line};
  background: ${color.surface};

  p {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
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
  padding: 24px ${size.gutter};

  @media print {
    padding: 0;
  }
`;

export function DashboardFrame({ user, children }: { user: User; children: ReactNode }): ReactNode {
  const id = useId();
  const { signOut } = useSession();
  const [isDocked, setDocked] = useState(true);

  return (
    <Layout $docked={isDocked}>
      <Side
        id={id}
        popover="auto"
        aria-label="Sidebar"
        $docked={isDocked}
        onClick={({ target, currentTarget }) =>
          (target as Element).closest('a') && currentTarget.togglePopover?.(false)
        }
      >
        <Sidebar user={user} />
      </Side>
      <Column>
        <DemoBanner />
        <TopBar>
          <DockToggle
            variant="ghost"
            label="Sidebar"
            aria-expanded={isDocked}
            onClick={() => setDocked(!isDocked)}
          >
            <PanelLeft />
          </DockToggle>
          <DrawerToggle variant="ghost" label="Menu" popoverTarget={id}>
            <Menu />
          </DrawerToggle>
          <p>Welcome, {user.name}</p>
          <Button variant="ghost" onClick={signOut}>
            <LogOut />
            Logout
          </Button>
        </TopBar>
        <Content>{children}</Content>
      </Column>
    </Layout>
  );
}
