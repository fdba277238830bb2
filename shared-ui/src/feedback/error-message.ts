import { isApiError } from '@nikhaar/contract';

/** The server's own words for a refusal. Any other error's message is not meant for people. */
export function errorMessage(error: unknown, fallback = 'Something went wrong. Please try again.'): string {
  return isApiError(error) ? error.message : fallback;
}
