/** How long a gift card can be made valid for. */
export const CARD_MONTHS = [3, 6, 12, 24, 36];
