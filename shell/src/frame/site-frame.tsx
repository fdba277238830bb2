import { size } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Header } from '../header/header';
import { LanguageOffer } from '../language/language-offer';
import { DemoBanner } from './demo-banner';
import { Footer } from './footer';
import { Main } from './main';

// The footer starts below the fold, so it does not jump when a page arrives.
const Content = styled(Main)`
  min-height: calc(100vh - ${size.header});
  min-height: calc(100svh - ${size.header});
`;

export function SiteFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <DemoBanner />
      <LanguageOffer />
      <Header />
      <Content>{children}</Content>
      <Footer />
    </>
  );
}
