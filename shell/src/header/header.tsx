import { paths } from '@nikhaar/contract';
import { Container, color, media, size } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { styled } from 'styled-components';
import { Logo } from '../frame/logo';
import { LanguageMenu } from '../language/language-switch';
import { AccountLinks } from './account-links';
import { PhoneMenu } from './phone-menu';
import { WideLinks } from './wide-links';

const Bar = styled.header`
  position: sticky;
  z-index: 30;
  top: 0;
  border-bottom: 1px solid ${color.line};
  background: ${color.ivory};

  @media print {
    display: none;
  }
`;

const Row = styled(Container)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: calc(${size.header} - 1px);

  ${media.desktop} {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    justify-items: start;
  }
`;

const End = styled.div`
  display: flex;
  align-items: center;
  justify-self: end;
  gap: 8px;
`;

export function Header(): ReactNode {
  return (
    <Bar>
      <Row>
        <Link to={paths.home}>
          <Logo />
        </Link>
        <WideLinks />
        <End>
          <LanguageMenu />
          <AccountLinks />
          {/* A new key closes the menu whenever the location changes. */}
          <PhoneMenu key={useLocation().key} />
        </End>
      </Row>
    </Bar>
  );
}
