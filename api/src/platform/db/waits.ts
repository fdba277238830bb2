import type { Knex } from 'knex';

/** The limits of a database that serves calls. One that is opened for a migration or a backup has none. */
export interface Waits {
  lockMs: number;
  statementMs: number;
}

export interface WaitingConfig extends Knex.Config {
  waits: Waits | undefined;
}

export function waitsOf({ config }: Knex.Client): Waits | undefined {
  return (config as WaitingConfig).waits;
}

/** The longest wait for a turn or a connection. It outlasts one lock's wait by whoever is ahead. */
export function queueMsOf({ lockMs }: Waits): number {
  return 2 * lockMs;
}
