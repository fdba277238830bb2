import { HERO_GROUNDS, media, motion, radius } from '@nikhaar/shared-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';

export const HERO_SLIDES = Object.entries(HERO_GROUNDS).map(([art, ground]) => ({
  image: `/images/${art}.svg`,
  ground,
}));

const Frame = styled.div`
  position: absolute;
  inset: 0 0 var(--hero-overhang);
  z-index: -1;
  overflow: hidden;

  ${media.desktop} {
    border-radius: ${radius.hero};
  }
`;

const Slide = styled.div`
  position: absolute;
  inset: 0;
  /* The old slide stays opaque beneath the new one, so the page never shows through the fade. */
  opacity: 0;
  transition: opacity 0s 700ms;

  &[data-shown='true'] {
    z-index: 1;
    opacity: 1;
    transition: opacity ${motion.slow};
  }

  img {
    width: 100%;
    height: var(--hero-art-height);
    object-fit: cover;
    object-position: 100% 50%;
  }

  ${media.belowDesktop} {
    img {
      -webkit-mask-image: linear-gradient(black 82%, transparent);
      mask-image: linear-gradient(black 82%, transparent);
    }
  }
`;

export function HeroArt({ shown }: { shown: number }): ReactNode {
  // Only the first picture is in the server's HTML, so that the others do not compete with it.
  const [isHydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);

  return (
    <Frame>
      {HERO_SLIDES.map(({ image, ground }, index) => (
        <Slide key={image} data-shown={index === shown} style={{ background: ground }}>
          {(index === 0 || isHydrated) && (
            <img src={image} alt="" fetchPriority={index === 0 ? 'high' : 'low'} />
          )}
        </Slide>
      ))}
    </Frame>
  );
}
