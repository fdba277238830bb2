import { type Client, isApiError, reportPageError } from '@nikhaar/contract';
import { type Culprit, reportOf } from '../src/remotes/error-report';

const MOST_IN_FLIGHT = 10;
let inFlight = 0;

/** Whether the API was away or busy. Any other refusal that a page lets through is the page's own fault. */
export function isOutage(error: unknown): boolean {
  return isApiError(error) && ([0, 429].includes(error.status) || error.status >= 500);
}

/** Counts a failed render against its version. The page does not wait, and a flood does not reach the API. */
export function reportFailure(client: Client, error: unknown, culprit: Culprit): void {
  if (isOutage(error) || inFlight >= MOST_IN_FLIGHT) return;
  inFlight++;
  client(reportPageError, { body: reportOf(error, culprit, 'server') })
    // The log has the failure in any case.
    .catch(() => {})
    .finally(() => inFlight--);
}
