import { color, Menu, media, text, useT } from '@nikhaar/shared-ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { styled } from 'styled-components';
import { Count } from '../navigation/count';
import { entriesOf, isCurrent, useLinks } from '../navigation/links';

const List = styled.ul`
  display: flex;
  gap: 28px;
`;

const Nav = styled.nav`
  ${media.belowDesktop} {
    display: none;
  }
`;

const Item = styled.li<{ $current: boolean }>`
  && > :is(a, button) {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 44px;
    padding: 0;
    border-radius: 0;
    background: ${({ $current }) =>
      $current ? `linear-gradient(${color.marigold} 0 0) 0 85% / 100% 2px no-repeat` : 'none'};
    color: ${({ $current }) => ($current ? color.plum : color.ink)};
    font-size: ${text.control};
    font-weight: ${({ $current }) => ($current ? 600 : 400)};

    &:hover {
      color: ${color.rani};
    }
  }
`;

export function WideLinks(): ReactNode {
  const t = useT();
  const { pathname } = useLocation();
  const entries = entriesOf(useLinks('header'));
  return (
    <Nav aria-label={t('Main')}>
      <List>
        {entries.map(({ link, group }) => {
          const current = isCurrent({ link, group }, pathname);
          return (
            <Item key={link.to} $current={current}>
              {group ? (
                <Menu
                  label={group.label}
                  items={group.links.map(({ label, to }) => ({ label, to }))}
                  align="start"
                >
                  {group.label}
                  <ChevronDown size={16} />
                </Menu>
              ) : (
                <Link to={link.to} aria-current={current ? 'page' : undefined}>
                  {link.label}
                  <Count link={link} />
                </Link>
              )}
            </Item>
          );
        })}
      </List>
    </Nav>
  );
}
