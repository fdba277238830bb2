import { isApiError } from '@nikhaar/contract';

/** The server said no, so it saved nothing. */
export function isRefusal(error: unknown): boolean {
  return isApiError(error) && error.status >= 400 && error.status < 500;
}

/** A write failed in a way that does not tell whether it was saved. */
export function mayBeSaved(error: unknown): boolean {
  return Boolean(error) && !isRefusal(error);
}
