import { isApiError } from '@nikhaar/contract';
import { msg } from '../language/msg';

/** The server's own words for a refusal. Any other error's message is not meant for people. */
export function errorMessage(
  error: unknown,
  fallback: string = msg('Something went wrong. Please try again.'),
): string {
  if (!isApiError(error)) return fallback;
  // Whoever reads this under a form has logged in again over it.
  return error.code === 'signed_out'
    ? msg('Your session had ended, so this was not done. Please try again.')
    : error.message;
}
