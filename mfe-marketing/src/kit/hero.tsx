import { Container, color, Eyebrow, HERO_GROUNDS, media, onDark, radius, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled.header<{ $ground: string }>`
  ${onDark}
  position: relative;
  isolation: isolate;
  overflow: hidden;
  padding-bottom: 40px;
  background: ${({ $ground }) => $ground};

  img {
    width: 100%;
    height: clamp(240px, 50vw, 400px);
    object-fit: cover;
    object-position: 100% 50%;
    -webkit-mask-image: linear-gradient(black 78%, transparent);
    mask-image: linear-gradient(black 78%, transparent);
  }

  ${media.desktop} {
    width: min(100% - 32px, 1440px);
    margin-inline: auto;
    padding: 96px 40px;
    border-radius: ${radius.hero};

    img {
      position: absolute;
      inset: 0;
      z-index: -1;
      height: 100%;
      -webkit-mask-image: none;
      mask-image: none;
    }
  }
`;

const Words = styled.div`
  ${Eyebrow} {
    color: ${color.pendingFill};
  }

  h1 {
    margin-block: 8px 16px;
    font-size: ${text.hero};
    line-height: 1.05;
    text-wrap: balance;
  }

  ${media.desktop} {
    max-width: 50%;

    h1 + p {
      font-size: ${text.lead};
    }
  }
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  margin-top: 28px;

  ${media.phone} {
    > * {
      flex-grow: 1;
    }
  }
`;

interface HeroProps {
  art: keyof typeof HERO_GROUNDS;
  eyebrow: string;
  title: string;
  lead: string;
  /** Buttons that lead on. */
  children?: ReactNode;
}

export function Hero({ art, eyebrow, title, lead, children }: HeroProps): ReactNode {
  return (
    <Frame $ground={HERO_GROUNDS[art]}>
      <img src={`/images/${art}.svg`} alt="" fetchPriority="high" />
      <Container>
        <Words>
          <Eyebrow>{eyebrow}</Eyebrow>
          <h1>{title}</h1>
          <p>{lead}</p>
          {children && <Actions>{children}</Actions>}
        </Words>
      </Container>
    </Frame>
  );
}
