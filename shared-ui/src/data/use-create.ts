import {
  type Call,
  type CallArgs,
  type CallInput,
  type CallOutput,
  type KeyHeader,
  request,
} from '@nikhaar/contract';
import { useState } from 'react';

export type Create = <C extends Call>(
  call: C,
  input: Omit<CallInput<C>, 'headers'>,
) => Promise<CallOutput<C>>;

export function newRequestKey(): KeyHeader {
  // `crypto.randomUUID` is missing on plain HTTP.
  return { 'idempotency-key': crypto.getRandomValues(new Uint32Array(4)).join('-') };
}

function createWithOneKey(): Create {
  let headers: KeyHeader | undefined;
  return async (call, input) => {
    headers ??= newRequestKey();
    // TypeScript cannot see that a call's input is whole again once it has its headers.
    const answer = await request(call, ...([{ ...input, headers }] as unknown as CallArgs<typeof call>));
    headers = undefined;
    return answer;
  };
}

/**
 * Like `request`, for a form that creates something. Every try has the same `Idempotency-Key` until one succeeds,
 * so a second tap after a lost answer makes nothing twice, even if a field was changed in between.
 */
export function useCreate(): Create {
  return useState(createWithOneKey)[0];
}
