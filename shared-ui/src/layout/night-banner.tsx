import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../actions/button';
import { jaaliPanel } from '../theme/surfaces';
import { color, media, radius, text } from '../theme/tokens';
import { Container } from './container';

const Banner = styled.div`
  ${jaaliPanel}
  display: grid;
  overflow: hidden;
  border-radius: ${radius.hero};

  img {
    width: 100%;
    height: 220px;
    object-fit: cover;
  }

  ${media.tablet} {
    grid-template-columns: 1fr 1fr;
    align-items: center;

    img {
      height: 380px;
    }
  }
`;

const Words = styled.div`
  padding: 24px;

  p {
    margin-block: 12px 24px;
    color: ${color.onNight};
  }

  ${media.desktop} {
    padding: 56px;

    h2 {
      font-size: ${text.h1};
    }

    p {
      font-size: ${text.lead};
    }
  }
`;

interface NightBannerProps {
  title: string;
  detail: string;
  link: { label: string; to: string };
  image: string;
}

/** An invitation on a night panel, beside a picture. */
export function NightBanner({ title, detail, link, image }: NightBannerProps): ReactNode {
  return (
    <Container as="section">
      <Banner>
        <Words>
          <h2>{title}</h2>
          <p>{detail}</p>
          <ButtonLink variant="accent" size="large" to={link.to}>
            {link.label}
            <ArrowRight />
          </ButtonLink>
        </Words>
        <img src={image} alt="" loading="lazy" />
      </Banner>
    </Container>
  );
}
