import type { Salon } from '@nikhaar/contract';
import { Dialog, radius, screenHeight, useT, VisuallyHidden } from '@nikhaar/shared-ui';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import type { KeyboardEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import { SlideControls } from '../../kit/slide-controls';
import { useCarousel } from '../../kit/use-carousel';

const Viewport = styled.div`
  overflow: hidden;
  border-radius: ${radius.field};
`;

const Track = styled.div`
  display: flex;
  touch-action: pan-y pinch-zoom;

  img {
    flex: 0 0 100%;
    min-width: 0;
    max-height: calc(${screenHeight} - 190px);
    object-fit: contain;
  }
`;

interface GalleryDialogProps {
  salon: Salon;
  startIndex: number;
  onClose: () => void;
}

export function GalleryDialog({ salon, startIndex, onClose }: GalleryDialogProps): ReactNode {
  const t = useT();
  const { viewportProps, selected, select, step } = useCarousel(startIndex);
  const count = salon.images.length;

  function handleKey({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft') step(-1);
    if (key === 'ArrowRight') step(1);
  }

  return (
    <Dialog
      open
      title={t('{salon} gallery', { salon: salon.name })}
      width={920}
      onClose={onClose}
      onKeyDown={handleKey}
    >
      <Viewport {...viewportProps}>
        <Track>
          {salon.images.map((image, index) => (
            <SalonImage
              key={image}
              salonId={salon.id}
              image={image}
              alt={t('{salon}, photo {number}', { salon: salon.name, number: index + 1 })}
              aria-hidden={index !== selected}
              loading="eager"
            />
          ))}
        </Track>
      </Viewport>
      <VisuallyHidden role="status">
        {t('Photo {number} of {count}', { number: selected + 1, count })}
      </VisuallyHidden>
      <SlideControls noun="photo" count={count} selected={selected} onSelect={select} onStep={step} />
    </Dialog>
  );
}
