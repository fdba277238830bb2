import { paths, type User } from '@nikhaar/contract';
import { Avatar, color, media, motion, onDark, radius, text, VisuallyHidden } from '@nikhaar/shared-ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { styled } from 'styled-components';
import { Logo } from '../frame/logo';
import { HOME_OF } from '../session/access';
import { useSidebar } from './use-sidebar';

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
`;

const Count = styled.span`
  margin-left: auto;
  padding: 1px 8px;
  border-radius: ${radius.pill};
  background: ${color.marigold};
  color: ${color.ink};
  font-size: ${text.caption};
  font-weight: 600;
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
  const { links, roleLabel } = useSidebar(user);
  return (
    <Panel>
      <Link to={paths.home}>
        <Logo onDark />
      </Link>
      <nav aria-label="Dashboard">
        {links.map(({ label, to, icon: Icon, count }) => (
          <Row key={to} to={to} end={to === HOME_OF[user.role]}>
            <Icon size={18} />
            {label}
            {Boolean(count) && (
              <Count>
                {count}
                <VisuallyHidden> pending</VisuallyHidden>
              </Count>
            )}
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
