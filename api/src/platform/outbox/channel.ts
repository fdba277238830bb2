// A channel is one way of reaching a person. The queue, the worker, the admins' list and `nikhaar doctor` know
// only this shape. A new channel is a payload in `payloads.ts` and a row in `channels.ts`.
import type { OutboxNotification } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Config } from '../config/config';

export const TIMEOUT_MS = 20_000;

/** The provider has refused this very message, so trying again would not help. */
export class Refused extends Error {}

/** The provider no longer knows the recipient, so no later message can arrive either. */
export class Gone extends Refused {}

export interface Outgoing<Payload> {
  id: number;
  created_at: number;
  recipient: string;
  payload: Payload;
}

/** The outside service behind a channel. */
export interface Provider<Payload> {
  /** Gives the provider's id for the message, if it will report on it later. Any error but `Refused` is retried. */
  send(message: Outgoing<Payload>): Promise<string | undefined>;
  /** Tries the settings without sending anything. It says what it found, or throws what is wrong. */
  check(): Promise<string>;
}

type Addressed<Payload> = { user_id: number | null; payload: Payload };

export type Shown = Pick<OutboxNotification, 'subject' | 'text' | 'link'>;

export interface Channel<Payload> {
  label: string;
  /** It makes a phone ring, so its reminders keep out of the night. */
  rings: boolean;
  /** Undefined when the operator has not set it up. `url` is where the server listens. */
  open(config: Config, url: string): Provider<Payload> | undefined;
  /** What an admin reads. Only a demo shows a secret. */
  show(payload: Payload, config: Config): Shown;
  /** For a channel whose addresses come and go. One is looked up at each attempt, and is never in the outbox. */
  directory?: {
    find(db: Knex, message: Addressed<Payload>, now: number): Promise<string | undefined>;
    forget(db: Knex, message: Addressed<Payload>): Promise<void>;
  };
  /** For payloads that can hold a secret, which is blanked once the message has left the queue. */
  secret?: { blank(payload: Payload): Payload; isBlank(payload: Payload): boolean };
}

/** `fetch` says only that it failed, and leaves the reason to its cause. */
export function reasonOf({ message, cause }: Error): string {
  return cause instanceof Error ? `${message}: ${cause.message}` : message;
}
