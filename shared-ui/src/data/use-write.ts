import {
  type CallArgs,
  type CallInput,
  type CallOutput,
  type KeyHeader,
  request,
  type WriteCall,
} from '@nikhaar/contract';
import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { refresh } from './api-query';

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

function createWrite(queryClient: QueryClient, { refreshOnFailure }: WriteOptions): Write {
  let key: KeyHeader | undefined;
  return async (call, input, beforeRefresh) => {
    if (call.headers) key ??= newRequestKey();
    // TypeScript cannot see that a call's input is whole again once it has its headers.
    const args = [{ ...input, headers: call.headers && key }] as unknown as CallArgs<typeof call>;
    const answer = await request(call, ...args).catch((error: unknown) => {
      if (refreshOnFailure) void refresh(queryClient, call.changes);
      throw error;
    });
    if (call.headers) key = undefined;
    await beforeRefresh?.(answer);
    await refresh(queryClient, call.changes);
    return answer;
  };
}

/**
 * How a page changes something: it makes the call, then waits for what the call changes to reload.
 * A call that creates has the same `Idempotency-Key` on every try until one succeeds, so a second tap after a lost
 * answer makes nothing twice, even if a field was changed in between.
 */
export function useWrite(options: WriteOptions = {}): Write {
  const queryClient = useQueryClient();
  return useState(() => createWrite(queryClient, options))[0];
}
