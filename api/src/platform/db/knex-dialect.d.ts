// Knex declares neither its dialects nor the members that a subclass of one needs.
declare module 'knex/lib/dialects/better-sqlite3/index.js' {
  import type { Knex } from 'knex';

  export default class Client extends Knex.Client {
    transacting?: true;
    _query(connection: unknown, query: { sql: string }): Promise<unknown>;
  }
}

declare module 'knex/lib/dialects/mysql2/index.js' {
  export { default } from 'knex/lib/dialects/better-sqlite3/index.js';
}
