import { type NavigationLink, paths, type Role, type User } from '@nikhaar/contract';
import { Avatar, color, media, motion, msg, onDark, radius, text, useT } from '@nikhaar/shared-ui';
import { ArrowLeft, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { css, styled } from 'styled-components';
import { Logo } from '../frame/logo';
import { Badge, Count } from '../navigation/count';
import { entriesOf } from '../navigation/links';
import { HOME_OF } from '../session/access';
import { LinkIcon } from './link-icon';
import { useDashboardLinks, useOnlyWorksDesks } from './use-dashboard-links';

const ROLE_LABELS: Record<Role, string> = {
  customer: msg('Customer'),
  salon_owner: msg('Salon Owner'),
  admin: msg('Admin'),
};

const Panel = styled.div`
  ${onDark}
  display: flex;
  flex-direction: column;
  gap: 4px;
  height: 100%;
  padding: 20px 16px 16px;
  overflow-y: auto;
  background: ${color.night};

  > a:first-child {
    margin: 0 8px 8px;
  }

  /* On a short screen the rows close up. If that is not enough they scroll, between the logo and the person. */
  nav {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 132px;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
    scrollbar-color: ${color.onNight} transparent;
    scrollbar-width: thin;

    a {
      flex-shrink: 1;
      min-height: 30px;

      ${media.touch} {
        min-height: 40px;
      }
    }
  }
`;

const row = css`
  position: relative;
  display: flex;
  flex: 0 0 44px;
  align-items: center;
  gap: 12px;
  margin-bottom: 2px;
  padding-inline: 14px;
  border-radius: ${radius.field};
  color: ${color.onNight};
  font-size: ${text.control};
  transition: background-color ${motion.quick};

  &:hover {
    background: ${color.plum};
  }

  &[aria-current] {
    background: ${color.ivory};
    color: ${color.plum};
    font-weight: 600;
  }

  ${Badge} {
    margin-left: auto;
  }
`;

const Row = styled(NavLink)`
  ${row}
`;

const RowButton = styled.button`
  ${row}
`;

/** Links that are needed less often stand two abreast, so that a laptop's screen shows them all. */
const Group = styled.div<{ $rows: number }>`
  display: grid;
  flex: 0 1 ${({ $rows }) => 28 + $rows * 46}px;
  grid-template: auto / repeat(2, minmax(0, 1fr));
  grid-auto-rows: 1fr;

  p {
    grid-column: 1 / -1;
    padding: 8px 14px 2px;
    color: ${color.marigold};
    font-size: ${text.caption};
  }

  a {
    gap: 8px;
    padding-right: 0;
    font-size: ${text.small};
  }
`;

const Person = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  padding: 12px 4px 0;
  border-top: 1px solid ${color.plum};
  color: ${color.onNight};
  font-size: ${text.caption};

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  strong {
    color: ${color.surface};
    font-size: ${text.small};
  }

  p:last-child {
    color: ${color.marigold};
  }
`;

const Exits = styled.div`
  display: flex;
  justify-content: space-between;

  > * {
    flex: auto;
    min-height: 44px;
    padding-right: 0;
    white-space: nowrap;
  }

  button {
    gap: 6px;
    padding-left: 8px;
  }
`;

interface SidebarProps {
  user: User;
  /** Given where no header offers it. */
  onLogout?: () => void;
}

export function Sidebar({ user, onLogout }: SidebarProps): ReactNode {
  const t = useT();
  const links = useDashboardLinks('sidebar');
  const roleLabel = useOnlyWorksDesks() ? t('Front Desk') : t(ROLE_LABELS[user.role]);
  const rowOf = (link: NavigationLink): ReactNode => (
    <Row key={link.to} to={link.to} end={link.to === HOME_OF[user.role]}>
      <LinkIcon link={link} size={18} />
      {link.label}
      <Count link={link} />
    </Row>
  );

  return (
    <Panel>
      <Link to={paths.home}>
        <Logo onDark />
      </Link>
      <nav aria-label={t('Dashboard')}>
        {entriesOf(links).map(({ link, group }) =>
          group ? (
            <Group
              key={group.label}
              role="group"
              aria-label={group.label}
              $rows={Math.ceil(group.links.length / 2)}
            >
              <p aria-hidden>{group.label}</p>
              {group.links.map(rowOf)}
            </Group>
          ) : (
            rowOf(link)
          ),
        )}
      </nav>
      <Exits>
        <Row to={paths.home} end>
          <ArrowLeft size={18} />
          {t('Back to Home')}
        </Row>
        {onLogout && (
          <RowButton type="button" onClick={onLogout}>
            <LogOut size={18} />
            {t('Logout')}
          </RowButton>
        )}
      </Exits>
      <Person>
        <Avatar name={user.name} />
        <div>
          <p>
            <strong>{user.name}</strong>
          </p>
          <p>{user.email || user.phone_display}</p>
          <p>{roleLabel}</p>
        </div>
      </Person>
    </Panel>
  );
}
