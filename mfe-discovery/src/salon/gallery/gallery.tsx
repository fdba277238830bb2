import type { Salon } from '@nikhaar/contract';
import { Button, color, media, radius, shadow, useT } from '@nikhaar/shared-ui';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import { Images } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { GalleryDialog } from './gallery-dialog';

const TILES = 3;

const Mosaic = styled.div<{ $tiles: number }>`
  position: relative;
  display: grid;
  gap: 8px;
  overflow: hidden;
  border-radius: ${radius.card};

  ${media.phone} {
    > [data-tile] ~ [data-tile] {
      display: none;
    }
  }

  ${media.tablet} {
    grid-template: repeat(2, minmax(0, 1fr)) / ${({ $tiles }) => ($tiles > 1 ? '2.1fr 1fr' : '1fr')};
    height: min(488px, 40vw);
    border-radius: ${radius.hero};

    > :nth-child(-n + ${({ $tiles }) => ($tiles === TILES ? 1 : $tiles)}) {
      grid-row: span 2;
    }

    img {
      height: 100%;
      aspect-ratio: auto;
    }
  }
`;

const Tile = styled.button`
  min-width: 0;
  cursor: zoom-in;
`;

const Opener = styled(Button)`
  position: absolute;
  right: 16px;
  bottom: 16px;
  border-color: transparent;
  box-shadow: ${shadow.raised};
  color: ${color.ink};
`;

export function Gallery({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const [openAt, setOpenAt] = useState<number>();
  const tiles = salon.images.slice(0, TILES);

  if (tiles.length <= 1) {
    return (
      <Mosaic $tiles={1}>
        <SalonImage
          salonId={salon.id}
          image={tiles[0]}
          alt={tiles[0] ? salon.name : ''}
          loading="eager"
          fetchPriority="high"
        />
      </Mosaic>
    );
  }

  return (
    <>
      <Mosaic $tiles={tiles.length}>
        {tiles.map((image, index) => (
          // The tiles are a shortcut for the pointer. The keyboard has the button below.
          <Tile key={image} type="button" data-tile tabIndex={-1} onClick={() => setOpenAt(index)}>
            <SalonImage
              salonId={salon.id}
              image={image}
              alt={t('{salon}, photo {number}', { salon: salon.name, number: index + 1 })}
              {...(index === 0 && { loading: 'eager', fetchPriority: 'high' })}
            />
          </Tile>
        ))}
        <Opener variant="outline" aria-haspopup="dialog" onClick={() => setOpenAt(0)}>
          <Images />
          {t('View Gallery')}
        </Opener>
      </Mosaic>
      {openAt !== undefined && (
        <GalleryDialog salon={salon} startIndex={openAt} onClose={() => setOpenAt(undefined)} />
      )}
    </>
  );
}
