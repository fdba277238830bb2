import type { FeaturedSalon } from '@nikhaar/contract';
import { media, useT } from '@nikhaar/shared-ui';
import { SalonCard, SalonCardSkeleton } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PauseButton } from '../kit/pause-button';
import { SlideControls } from '../kit/slide-controls';
import { useAutoplay } from '../kit/use-autoplay';
import { useCarousel } from '../kit/use-carousel';

const PER_VIEW = 3;

// The padding leaves room for the cards' shadows inside the clipped area. With `overflow: hidden`, the
// browser would scroll it to a focused card, and the row would be out of step.
const Viewport = styled.div`
  margin: -4px -12px -16px;
  padding-block: 4px 24px;
  contain: paint;
`;

const Track = styled.ul`
  display: flex;
  touch-action: pan-y pinch-zoom;

  > li {
    flex: 0 0 100%;
    min-width: 0;
    padding-inline: 12px;

    ${media.tablet} {
      flex-basis: calc(100% / ${PER_VIEW});
    }
  }
`;

const Controls = styled(SlideControls)<{ $phoneOnly: boolean }>`
  ${({ $phoneOnly }) => $phoneOnly && `${media.tablet} { display: none; }`}
`;

export function SalonCarousel({ salons }: { salons: readonly FeaturedSalon[] }): ReactNode {
  const { viewportProps, focusProps, selected, select, step, isOnScreen } = useCarousel();
  // Moving unseen would spend a phone's data on pictures, and the first salons' turn at the front.
  const autoplay = useAutoplay(selected, () => isOnScreen() && step(1));

  return (
    <>
      <Viewport {...viewportProps} {...autoplay.holdProps}>
        <Track>
          {salons.map((salon, index) => (
            <li key={salon.id} {...focusProps(index)}>
              <SalonCard salon={salon} promoted={salon.promoted} />
            </li>
          ))}
        </Track>
      </Viewport>
      {salons.length > 1 && (
        <Controls
          noun="salon"
          count={salons.length}
          selected={selected}
          onSelect={select}
          onStep={step}
          $phoneOnly={salons.length <= PER_VIEW}
        >
          <PauseButton autoplay={autoplay} subject="salons" />
        </Controls>
      )}
    </>
  );
}

export function SalonCarouselSkeleton(): ReactNode {
  const t = useT();
  return (
    <Viewport role="status" aria-label={t('Loading salons')}>
      <Track>
        {[...Array(PER_VIEW).keys()].map((place) => (
          <li key={place}>
            <SalonCardSkeleton />
          </li>
        ))}
      </Track>
    </Viewport>
  );
}
