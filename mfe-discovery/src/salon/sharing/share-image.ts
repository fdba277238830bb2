import type { Salon } from '@nikhaar/contract';
import { defaultSalonImage, salonImageUrl, shareImageOf } from '@nikhaar/shared-ui/salon';

/** The salon's cover, in a format that chat apps and search engines draw. */
export function salonShareImage({ id, images: [cover] }: Pick<Salon, 'id' | 'images'>): string {
  const art = cover?.match(/^\/images\/(salon-\d)\.svg$/)?.[1];
  if (art) return shareImageOf(art);
  return cover && !/\.svg(\?|#|$)/i.test(cover) ? salonImageUrl(cover) : defaultSalonImage(id);
}
