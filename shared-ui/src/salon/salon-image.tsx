import { isUploadedImage, sizesOfImage, UPLOADED_IMAGES_PATH } from '@nikhaar/contract';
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
  return /^(https?:)?\//.test(image) ? image : `${UPLOADED_IMAGES_PATH}/${encodeURIComponent(image)}`;
}

export function defaultSalonImage(salonId: number): string {
  return `/images/salon-default-${(salonId % 4) + 1}.jpg`;
}

function srcSetOf(image: string): string | undefined {
  if (!isUploadedImage(image)) return undefined;
  return sizesOfImage(image)
    .map(({ file, width }) => `${salonImageUrl(file)} ${width}w`)
    .join(', ');
}

// Not `sizes="auto"`: with it, Chrome fetches the widest file as soon as the image is hidden.
export const CARD_IMAGE_SIZES = '(min-width: 768px) 400px, 100vw';
const GALLERY_IMAGE_SIZES = '(min-width: 1024px) 1000px, 100vw';

interface SalonImageProps extends Omit<ComponentProps<'img'>, 'src' | 'srcSet' | 'ref'> {
  salonId: number;
  /** One of the salon's `images`. Without one, or when it fails to load, a default is shown. */
  image: string | null | undefined;
}

export function SalonImage({ salonId, image, loading = 'lazy', ...rest }: SalonImageProps): ReactNode {
  const ref = useRef<HTMLImageElement>(null);
  const [failed, setFailed] = useState<typeof image>();

  // An image in the server's HTML can fail before React listens for its error.
  useEffect(() => {
    if (ref.current?.complete && ref.current.naturalWidth === 0) setFailed(image);
  }, [image]);

  const shown = image && image !== failed ? image : defaultSalonImage(salonId);
  const srcSet = srcSetOf(shown);
  return (
    <Picture
      ref={ref}
      alt=""
      loading={loading}
      decoding="async"
      sizes={srcSet && (loading === 'lazy' ? CARD_IMAGE_SIZES : GALLERY_IMAGE_SIZES)}
      {...rest}
      srcSet={srcSet}
      src={salonImageUrl(shown)}
      onError={() => setFailed(image)}
    />
  );
}
