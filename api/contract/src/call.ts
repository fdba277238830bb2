import type * as z from 'zod/mini';
import type { Subject } from './subjects';

export const ROLES = ['customer', 'salon_owner', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface Upload {
  field: string;
  maxBytes: number;
  tooLarge: string;
}

/** One HTTP call. The server, the client, the forms and the OpenAPI document all read this object. */
export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  summary: string;
  access: 'public' | readonly Role[];
  /** What its answer depends on. Every call has either this or `changes`. */
  reads?: readonly Subject[];
  /** What it writes, and so which answers a page must reload after it. */
  changes?: readonly Subject[];
  /** Said to a user of another role, in place of the general refusal. */
  wrongRole?: string;
  params?: z.ZodMiniObject;
  query?: z.ZodMiniObject;
  headers?: z.ZodMiniObject;
  body?: z.ZodMiniType;
  /** The request is multipart: one file in `field`, and the body, if any, as JSON in the field `options`. */
  upload?: Upload;
  /** The answer is a file of this media type, which a page links to with `addressOf`. */
  download?: string;
  /** The browser itself comes here, and is sent on to the address that the handler returns. */
  redirects?: true;
  /** With `paged`, the schema of one item. Without an output the call answers 204. */
  output?: z.ZodMiniType;
  /** The answer is one page of an array, and `X-Total-Count` counts all of it. */
  paged?: true;
  /** It answers 201. Its `headers` take an `Idempotency-Key`, which the client's types demand. */
  creates?: true;
  /** How a request with a used key is compared with the first: which fields may differ, and whether its sender may. */
  retry?: { ignores?: readonly string[]; byAnyLogin?: true };
  /** It may read years of records. A client waits longer for it, and a server runs few of these at once. */
  lengthy?: true;
}

export type ReadCall = Call & Required<Pick<Call, 'reads'>>;
export type WriteCall = Call & Required<Pick<Call, 'changes'>>;

export function defineCall<const C extends Call>(call: C): C {
  return call;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export type InputPart = 'params' | 'query' | 'headers' | 'body';

type Part<C, Name extends InputPart> =
  C extends Record<Name, infer Schema>
    ? Record<never, never> extends z.input<Schema>
      ? { [Key in Name]?: z.input<Schema> }
      : { [Key in Name]: z.input<Schema> }
    : unknown;

export interface KeyHeader {
  'idempotency-key': string;
}

/** What a client sends. */
export type CallInput<C extends Call> = Part<C, 'params'> &
  Part<C, 'query'> &
  (C extends { creates: true } ? { headers: KeyHeader } : Part<C, 'headers'>) &
  Part<C, 'body'> &
  (C extends { upload: Upload } ? { file: Blob } : object);

/** The input as a trailing argument, which may be left out when nothing in it is required. */
export type CallArgs<C extends Call> =
  Record<never, never> extends CallInput<C> ? [input?: CallInput<C>] : [input: CallInput<C>];

/** What a handler receives. */
export type ParsedInput<C extends Call> = {
  [Name in InputPart & keyof C]: z.output<C[Name]>;
};

export type CallOutput<C extends Call> = C extends { output: infer Schema }
  ? C extends { paged: true }
    ? Page<z.output<Schema>>
    : z.output<Schema>
  : undefined;
