import {
  type CallArgs,
  type CallInput,
  type CallOutput,
  isApiError,
  type KeyHeader,
  request,
  type WriteCall,
} from '@nikhaar/contract';
import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { msg } from '../language/msg';
import { refresh } from './api-query';
import { mayBeSaved } from './unanswered';

/** `beforeRefresh` is for what must not wait for the reload, such as leaving the page of a deleted record. */
export type Write = <C extends WriteCall>(
  call: C,
  input: Omit<CallInput<C>, 'headers'>,
  beforeRefresh?: (answer: CallOutput<C>) => unknown,
) => Promise<CallOutput<C>>;

interface WriteOptions {
  /** For a change whose refusal often means that the page is out of date. */
  refreshOnFailure?: boolean;
}

export function newRequestKey(): KeyHeader {
  // `crypto.randomUUID` is missing on plain HTTP.
  return { 'idempotency-key': crypto.getRandomValues(new Uint32Array(4)).join('-') };
}

const SAFE_TO_REPEAT = msg(
  'We could not reach the server. This may be saved already, and trying again is safe.',
);

function createWrite(
  queryClient: QueryClient,
  { refreshOnFailure }: WriteOptions,
): [Write, onLeaving: () => void] {
  let key: KeyHeader | undefined;
  let unanswered: WriteCall | undefined;
  const write: Write = async (call, input, beforeRefresh) => {
    if (call.headers) key ??= newRequestKey();
    // TypeScript cannot see that a call's input is whole again once it has its headers.
    const args = [{ ...input, headers: call.headers && key }] as unknown as CallArgs<typeof call>;
    const answer = await request(call, ...args).catch((error: unknown) => {
      if (mayBeSaved(error)) unanswered = call;
      // The code is `unknown` when a proxy answers in the API's place.
      if (
        call.headers &&
        isApiError(error) &&
        mayBeSaved(error) &&
        ['unreachable', 'unknown'].includes(error.code)
      )
        error.message = SAFE_TO_REPEAT;
      if (refreshOnFailure) void refresh(queryClient, call.changes);
      throw error;
    });
    unanswered = undefined;
    if (call.headers) key = undefined;
    await beforeRefresh?.(answer);
    await refresh(queryClient, call.changes);
    return answer;
  };
  return [write, () => void (unanswered && refresh(queryClient, unanswered.changes))];
}

/**
 * How a page changes something: it makes the call, then waits for what the call changes to reload.
 * A call that creates has the same `Idempotency-Key` on every try until one succeeds, so a second tap after a lost
 * answer makes nothing twice, even if a field was changed in between. Closing the form instead reloads the page's
 * data, so that whatever was saved can be seen before anybody enters it again.
 */
export function useWrite(options: WriteOptions = {}): Write {
  const queryClient = useQueryClient();
  const [[write, onLeaving]] = useState(() => createWrite(queryClient, options));
  useEffect(() => onLeaving, [onLeaving]);
  return write;
}
