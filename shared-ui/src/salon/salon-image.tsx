import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { color } from '../theme/tokens';

const Picture = styled.img`
  width: 100%;
  aspect-ratio: 3 / 2;
  background: ${color.sand};
  object-fit: cover;
`;

export function salonImageUrl(image: string): string {
  return /^(https?:)?\//.test(image) ? image : `/uploads/salon-images/${encodeURIComponent(image)}`;
}

interface SalonImageProps extends Omit<ComponentProps<'img'>, 'src' | 'ref'> {
  salonId: number;
  /** One of the salon's `images`. Without one, or when it fails to load, a default is shown. */
  image: string | null | undefined;
}

export function SalonImage({ salonId, image, ...rest }: SalonImageProps): ReactNode {
  const ref = useRef<HTMLImageElement>(null);
  const [failed, setFailed] = useState<typeof image>();

  // An image in the server's HTML can fail before React listens for its error.
  useEffect(() => {
    if (ref.current?.complete && ref.current.naturalWidth === 0) setFailed(image);
  }, [image]);

  const src =
    image && image !== failed ? salonImageUrl(image) : `/images/salon-default-${(salonId % 4) + 1}.jpg`;
  return (
    <Picture
      ref={ref}
      alt=""
      loading="lazy"
      decoding="async"
      {...rest}
      src={src}
      onError={() => setFailed(image)}
    />
  );
}
