/** In reading order. Apart from the catalogue, because the routes need these and load with every page. */
export const GUIDE_SLUGS = [
  'set-up-your-salon',
  'price-your-menu',
  'close-the-day',
  'switch-gst-on',
  'reduce-no-shows',
  'wedding-and-festival-season',
  'earn-and-answer-reviews',
  'photograph-your-salon',
] as const;

export type GuideSlug = (typeof GUIDE_SLUGS)[number];
