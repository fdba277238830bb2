import { Container, color, media, msg, onDark, text, useT } from '@nikhaar/shared-ui';
import { Award, CalendarCheck, MapPin } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Dots } from '../kit/dots';
import { PauseButton } from '../kit/pause-button';
import { useAutoplay } from '../kit/use-autoplay';
import { HERO_SLIDES, HeroArt } from './hero-art';
import { HeroSearch } from './hero-search';

export const HERO_TITLE = msg('Discover & Book Beauty Services Near You');
export const HERO_TEXT = msg(
  'Find top-rated salons and spas in your city. Book appointments instantly and enjoy a premium beauty experience.',
);

const TRUST_POINTS = [
  { label: msg('Easy Booking'), icon: CalendarCheck },
  { label: msg('Expert Stylists'), icon: Award },
  { label: msg('Near You'), icon: MapPin },
];

const Frame = styled.section`
  --hero-art-height: 290px;
  --hero-overhang: 220px;
  position: relative;
  z-index: 1;
  padding-top: var(--hero-art-height);

  ${media.tablet} {
    --hero-art-height: 420px;
    --hero-overhang: 112px;
  }

  ${media.desktop} {
    --hero-art-height: 100%;
    --hero-overhang: 0px;
    width: min(100% - 32px, 1440px);
    margin-inline: auto;
    /* The text shrinks with the screen, to stay on the plain half of the artwork. */
    padding: min(88px, 16vw - 116px) min(40px, 12.5vw - 120px) 0;
  }
`;

const Words = styled.div`
  ${onDark}

  h1 {
    max-width: 8.4em;
    font-size: ${text.hero};
    line-height: 1.05;
  }

  p {
    max-width: 530px;
    margin-top: 12px;
  }

  ${media.desktop} {
    margin-bottom: 28px;

    h1 {
      font-size: min(${text.hero}, 4.7vw);
    }

    p {
      max-width: min(530px, 48%);
      margin-top: 20px;
      font-size: ${text.lead};
    }
  }
`;

const Controls = styled.div`
  ${onDark}
  display: flex;

  ${media.desktop} {
    position: absolute;
    bottom: 10px;
  }
`;

const TrustPoints = styled.ul`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 8px;
  margin-top: 20px;
  font-size: ${text.small};
  font-weight: 600;

  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  svg {
    color: ${color.rani};
  }

  ${media.tablet} {
    justify-content: flex-start;
    gap: 28px;
  }

  ${media.desktop} {
    margin-top: 24px;
    padding-bottom: min(100px, 16vw - 100px);
    color: ${color.surface};
    font-size: ${text.control};

    svg {
      color: ${color.marigold};
    }
  }
`;

export function Hero(): ReactNode {
  const t = useT();
  const [slide, setSlide] = useState(0);
  const autoplay = useAutoplay(slide, () => setSlide((slide + 1) % HERO_SLIDES.length));

  return (
    <Frame>
      <HeroArt shown={slide} />
      <Container>
        <Words>
          <h1>{t(HERO_TITLE)}</h1>
          <p>{t(HERO_TEXT)}</p>
        </Words>
        <Controls>
          <Dots noun="slide" count={HERO_SLIDES.length} selected={slide} onSelect={setSlide} onDark />
          <PauseButton autoplay={autoplay} subject="slideshow" />
        </Controls>
        <HeroSearch />
        <TrustPoints>
          {TRUST_POINTS.map(({ label, icon: Icon }) => (
            <li key={label}>
              <Icon size={18} />
              {t(label)}
            </li>
          ))}
        </TrustPoints>
      </Container>
    </Frame>
  );
}
