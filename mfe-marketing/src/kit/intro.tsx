import { Container, color, Eyebrow, Lead, media, PageTitle, radius, size } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Band = styled.header`
  padding-block: calc(${size.section} * 2 / 3);
  background: ${color.sand};
`;

const Columns = styled(Container)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 48px;

  > div {
    display: grid;
    justify-items: start;
    gap: 12px;
    max-width: 680px;
  }

  h1,
  h1 + p {
    text-wrap: balance;
  }

  img {
    flex: none;
    border-radius: ${radius.hero};
    object-fit: cover;

    ${media.belowDesktop} {
      display: none;
    }
  }
`;

interface IntroProps {
  eyebrow: string;
  title: string;
  lead: string;
  art?: string;
  children?: ReactNode;
}

/** The opening of a page that needs no hero. */
export function Intro({ eyebrow, title, lead, art, children }: IntroProps): ReactNode {
  return (
    <Band>
      <Columns>
        <div>
          <Eyebrow>{eyebrow}</Eyebrow>
          <PageTitle>{title}</PageTitle>
          <Lead>{lead}</Lead>
          {children}
        </div>
        {art && <img src={`/images/${art}.svg`} alt="" width={384} height={256} loading="lazy" />}
      </Columns>
    </Band>
  );
}
