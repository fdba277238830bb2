import type { NavigationLink, User } from '@nikhaar/contract';
import { bottomBarHeight, color, media, radius, text, useT } from '@nikhaar/shared-ui';
import { Menu } from 'lucide-react';
import type { MouseEventHandler, ReactNode } from 'react';
import { NavLink } from 'react-router';
import { createGlobalStyle, styled } from 'styled-components';
import { Badge, Count } from '../navigation/count';
import { HOME_OF } from '../session/access';
import { LinkIcon } from './link-icon';

/** The fifth tab opens the sidebar. */
const MOST_LINKS = 4;

const Room = createGlobalStyle`
  ${media.phone} {
    :root { --bottom-bar: calc(64px + env(safe-area-inset-bottom)); }
  }
`;

const Bar = styled.nav`
  position: fixed;
  z-index: 20;
  inset: auto 0 0;
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  height: ${bottomBarHeight};
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid ${color.line};
  background: ${color.surface};

  > * {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    padding: 0;
    border: 0;
    background: none;
    color: ${color.muted};
    font-size: ${text.caption};
    white-space: nowrap;
    outline-offset: -2px;
  }

  svg {
    box-sizing: content-box;
    padding: 5px 17px;
    border-radius: ${radius.pill};
  }

  [aria-current] {
    color: ${color.plum};
    font-weight: 600;

    svg {
      background: ${color.blush};
    }
  }

  [data-prominent] svg {
    background: ${color.plum};
    color: ${color.surface};
  }

  [data-prominent] {
    color: ${color.plum};
    font-weight: 600;
  }

  ${Badge} {
    position: absolute;
    top: 3px;
    left: 50%;
  }

  ${media.tablet} {
    display: none;
  }

  @media print {
    display: none;
  }
`;

interface BottomBarProps {
  user: User;
  links: readonly NavigationLink[];
  isDrawn: boolean;
  onMore: MouseEventHandler<HTMLButtonElement>;
}

/** A phone's tabs. */
export function BottomBar({ user, links, isDrawn, onMore }: BottomBarProps): ReactNode {
  const t = useT();
  return (
    <Bar aria-label={t('Shortcuts')} data-bottom-bar>
      <Room />
      {links.slice(0, MOST_LINKS).map((link) => (
        <NavLink
          key={link.to}
          to={link.to}
          end={link.to === HOME_OF[user.role]}
          data-prominent={link.prominent || undefined}
        >
          <LinkIcon link={link} size={22} />
          {link.label}
          <Count link={link} />
        </NavLink>
      ))}
      <button type="button" aria-expanded={isDrawn} onClick={onMore}>
        <Menu size={22} />
        {t('More')}
      </button>
    </Bar>
  );
}
