/** In rupees, for one salon and one month. */
export const PREMIUM_RUPEES = 1499;
