import { paths, type Role, type User } from '@nikhaar/contract';
import { Avatar, color, media, motion, onDark, radius, text } from '@nikhaar/shared-ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { styled } from 'styled-components';
import { Logo } from '../frame/logo';
import { Badge, Count } from '../navigation/count';
import { HOME_OF } from '../session/access';
import { LinkIcon } from './link-icon';
import { useDashboardLinks, useOnlyWorksDesks } from './use-dashboard-links';

const ROLE_LABELS: Record<Role, string> = {
  customer: 'Customer',
  salon_owner: 'Salon Owner',
  admin: 'Admin',
};

const Panel = styled.div`
  ${onDark}
  display: flex;
  flex-direction: column;
  gap: 8px;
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

const Row = styled(NavLink)`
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

const Person = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  padding: 16px 4px 0;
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

export function Sidebar({ user }: { user: User }): ReactNode {
  const links = useDashboardLinks('sidebar');
  const roleLabel = useOnlyWorksDesks() ? 'Front Desk' : ROLE_LABELS[user.role];
  return (
    <Panel>
      <Link to={paths.home}>
        <Logo onDark />
      </Link>
      <nav aria-label="Dashboard">
        {links.map((link) => (
          <Row key={link.to} to={link.to} end={link.to === HOME_OF[user.role]}>
            <LinkIcon link={link} size={18} />
            {link.label}
            <Count link={link} />
          </Row>
        ))}
      </nav>
      <Row to={paths.home} end>
        <ArrowLeft size={18} />
        Back to Home
      </Row>
      <Person>
        <Avatar name={user.name} />
        <div>
          <p>
            <strong>{user.name}</strong>
          </p>
          <p>{user.email}</p>
          <p>{roleLabel}</p>
        </div>
      </Person>
    </Panel>
  );
}
