import type { Knex } from 'knex';
import Mysql2Client from 'knex/lib/dialects/mysql2/index.js';
import type { Connection } from 'mysql2';
import { isReadOnly } from '../dialect';
import { type WaitingConfig, waitsOf } from '../waits';
import type { Address } from './address';
import { cutAfter, openSession, silenceMsOf, socketOf } from './session';

export interface MysqlConfig extends WaitingConfig {
  address: Address;
  /** A pool of one for `/readyz`, which must not wait behind calls. */
  probe?: Knex;
}

/** Knex's MySQL client, with the product's sessions and limits. A transaction's copy shares only `config`. */
export class MysqlClient extends Mysql2Client {
  declare config: MysqlConfig;
  #trusted = new WeakSet<Connection>();
  #wasReadOnly = false;

  constructor(config: MysqlConfig) {
    super(config);
    this.on('query-error', (error: unknown) => isReadOnly(error) && this.noteReadOnly(true));
  }

  /**
   * After a failover, open connections lead to the old server and new ones to the new. So none is used again
   * that was opened before the server was found read-only, or while it was.
   */
  noteReadOnly(readOnly: boolean): void {
    if (readOnly || this.#wasReadOnly) this.#trusted = new WeakSet();
    this.#wasReadOnly = readOnly;
  }

  override async acquireRawConnection(): Promise<Connection> {
    const trusted = this.#trusted;
    const connection = await openSession(this.config.address, waitsOf(this));
    trusted.add(connection);
    return connection;
  }

  override validateConnection(connection: Connection): Promise<boolean> {
    return this.#trusted.has(connection) ? super.validateConnection(connection) : Promise.resolve(false);
  }

  override _query(connection: Connection, query: { sql: string }): Promise<unknown> {
    const waits = waitsOf(this);
    const answer = super._query(connection, query);
    return waits ? cutAfter(connection, silenceMsOf(waits), answer) : answer;
  }

  override destroyRawConnection(connection: Connection): Promise<void> {
    // A server that hangs never closes its side, which must not keep a stopping process alive.
    socketOf(connection).unref();
    return super.destroyRawConnection(connection);
  }

  override async destroy(callback: unknown): Promise<void> {
    await Promise.all([this.config.probe?.destroy(), super.destroy(callback)]);
  }
}
