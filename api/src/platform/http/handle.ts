import type { Call, CallOutput, ParsedInput } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Context } from 'koa';
import type { Logger } from 'pino';
import type { Config } from '../config/config';
import type { Emit } from '../events';
import type { Store } from '../store/store';
import type { RequestKey } from './request-key';

/** The identity feature adds `user` to this, so that handlers get its model and the platform need not import it. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface Register {}
export type Viewer = Register extends { user: infer User } ? User : never;

/** What the API is built from. Tests pass their own database and clock. */
export interface Resources {
  db: Knex;
  store: Store;
  config: Config;
  log: Logger;
  clock: () => number;
}

export interface Scope {
  db: Knex;
  store: Store;
  config: Config;
  log: Logger;
  ctx: Context;
  now: number;
  emit: Emit;
  /** Whoever is signed in. It is looked up on first use, so most public calls never read the session. */
  viewer: () => Promise<Viewer | null>;
  /** From the `Idempotency-Key` of a call that takes one. The handler passes it to `once`. */
  requestKey: RequestKey | undefined;
}

export interface NamedFile {
  name: string;
  content: Buffer;
}

type HandlerOutput<C extends Call> = C extends { download: string }
  ? Promise<NamedFile>
  : C extends { redirects: true }
    ? Promise<string>
    : C extends { output: unknown }
      ? Promise<CallOutput<C>>
      : Promise<void>;

export type HandlerInput<C extends Call> = Scope &
  ParsedInput<C> &
  (C extends { upload: object } ? { file: NamedFile } : unknown) &
  (C['access'] extends 'public' ? unknown : { user: Viewer });

export interface Route {
  call: Call;
  handler: (input: Scope) => Promise<unknown>;
}

/** Pairs a call with its handler, which runs once the role has been checked and the input parsed. */
export function handle<C extends Call>(
  call: C,
  handler: (input: HandlerInput<C>) => HandlerOutput<C>,
): Route {
  // The router builds each handler's input from this same call, which is what makes the type true.
  return { call, handler: handler as unknown as Route['handler'] };
}
