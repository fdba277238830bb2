import type { Registry } from '@nikhaar/contract';
import type { RunnableRelease } from '@nikhaar/releases';
import { type DehydratedState, dehydrate, type QueryClient } from '@tanstack/react-query';
import { redirect } from 'react-router';
import type { Rendered } from './render';

export interface Visit {
  url: URL;
  registry: Registry;
  apiUrl: string;
  /** For the calls that the page makes as this visitor. */
  headers: Record<string, string>;
  queryClient: QueryClient;
}

export interface RemoteRequest extends Omit<Visit, 'url' | 'queryClient'> {
  name: string;
  url: string;
  queries: DehydratedState;
}

type RemotePage = Rendered & { queries: DehydratedState };
export type RemoteAnswer = RemotePage | { redirect: string };

/** Has a remote's own process render a page, with the frame around it. `renderer.ts` is the other end. */
export async function renderRemotePage(
  { name, renderer }: Pick<RunnableRelease, 'name' | 'renderer'>,
  { url, registry, apiUrl, headers, queryClient }: Visit,
  onStray: (error: Error) => void,
): Promise<RemotePage | Response> {
  const request: RemoteRequest = {
    name,
    url: url.href,
    registry,
    apiUrl,
    headers,
    queries: dehydrate(queryClient),
  };
  const answer = (await renderer.render(request, onStray)) as RemoteAnswer;
  return 'redirect' in answer ? redirect(answer.redirect) : answer;
}
