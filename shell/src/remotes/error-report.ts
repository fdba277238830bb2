import {
  type CallInput,
  PAGE_ERROR_LIMITS,
  type reportPageError,
  UNKNOWN_CALL_HEADER,
} from '@nikhaar/contract';

export type ErrorReport = CallInput<typeof reportPageError>['body'];

/** Where an error arose. `page` is a route's pattern or a prefix, never an address, which may hold a token. */
export interface Culprit {
  name: string;
  version: string;
  page: string;
}

export function reportOf(
  error: unknown,
  { name, version, page }: Culprit,
  side: ErrorReport['side'],
): ErrorReport {
  const isError = error instanceof Error;
  return {
    remote: name,
    version,
    side,
    page: page.slice(0, PAGE_ERROR_LIMITS.page),
    message: String(error).slice(0, PAGE_ERROR_LIMITS.message),
    stack: ((isError && error.stack) || '').slice(0, PAGE_ERROR_LIMITS.stack),
  };
}

/** An error for the answer to a call that the API does not have. */
export function unknownCallIn({ headers, url }: Response, method = 'GET'): Error | undefined {
  if (!headers.has(UNKNOWN_CALL_HEADER)) return undefined;
  return new Error(`The API has no call ${method} ${new URL(url).pathname}`);
}
