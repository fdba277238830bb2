export const PRODUCT_NAME = 'Nikhaar';
export const TAGLINE = 'Discover and book beauty services at your fingertips.';
