/** In characters. Apart from the call, so that the shell can read them without carrying zod. */
export const PAGE_ERROR_LIMITS = { page: 200, message: 300, stack: 2000 };
