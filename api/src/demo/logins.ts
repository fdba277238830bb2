export const DEMO_PASSWORD = 'nikhaar-demo';

/** The only demo people who can log in. */
export const DEMO_USERNAMES = ['customer', 'owner', 'admin', 'stylist'] as const;
