import type { Registry } from '@nikhaar/contract';
import type { DehydratedState } from '@tanstack/react-query';

export const APP_ID = 'app';
export const STATE_ID = 'page-state';

/** What the server leaves in the document for the browser to start from. */
export interface PageState {
  registry: Registry;
  shellVersion: string;
  queries: DehydratedState;
  /** The loaders' results, when the server rendered the page itself and not only its frame. */
  loaderData: Record<string, unknown> | null;
}
