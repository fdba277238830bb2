import { paths } from '@nikhaar/contract';
import { color, text } from '@nikhaar/shared-ui';
import {
  BookUser,
  ChevronRight,
  Columns3,
  Hourglass,
  Scissors,
  Settings,
  Star,
  Store,
  Truck,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { Panel } from '../reports/panel';

const PENDING = { label: 'Pending appointments', icon: Hourglass, to: paths.pendingVisits };
const SETTINGS = { label: 'Settings', icon: Settings, to: paths.ownerSettings };

const OWNER_ACTIONS = [
  { label: 'Add a salon', icon: Store, to: paths.newSalon },
  { label: 'Add a service', icon: Scissors, to: paths.newService },
  PENDING,
  { label: 'Move in or out', icon: Truck, to: paths.ownerImport('services') },
  { label: 'Read reviews', icon: Star, to: paths.ownerReviews },
  SETTINGS,
];

const DESK_ACTIONS = [
  { label: "Today's diary", icon: Columns3, to: paths.diary() },
  PENDING,
  { label: 'Find a client', icon: BookUser, to: paths.ownerClients },
  SETTINGS,
];

const List = styled.ul`
  font-size: ${text.small};
  font-weight: 600;

  li + li {
    border-top: 1px solid ${color.line};
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 12px;
    min-height: 56px;
  }

  a:hover {
    color: ${color.rani};
  }
`;

export function QuickActions({ isDesk }: { isDesk: boolean }): ReactNode {
  return (
    <Panel title="Quick Actions">
      <List>
        {(isDesk ? DESK_ACTIONS : OWNER_ACTIONS).map(({ label, icon: Icon, to }) => (
          <li key={to}>
            <Link to={to}>
              <Icon size={20} color={color.rani} />
              {label}
              <ChevronRight size={16} />
            </Link>
          </li>
        ))}
      </List>
    </Panel>
  );
}
