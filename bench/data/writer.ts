import type { Connection } from 'mysql2/promise';

const BATCH_ROWS = 4000;

export interface Writer {
  /** Gives the row the table's next id. All rows of one table must have the same columns, in the same order. */
  add<Row extends object>(table: string, row: Row): Row & { id: number };
  addWithoutId(table: string, row: object): void;
  count(table: string): number;
  /** Starts to insert the tables that have a batch ready, and returns while the last is on its way. */
  flush(): Promise<void>;
  finish(): Promise<void>;
}

/** Writes rows in bulk, in any order of tables, so the connection must not check foreign keys. */
export function createWriter(connection: Connection): Writer {
  const waiting = new Map<string, object[]>();
  const counts = new Map<string, number>();
  let inserting: Promise<unknown> = Promise.resolve();

  const stored = (value: unknown): unknown =>
    value && typeof value === 'object' ? JSON.stringify(value) : value;
  const count = (table: string): number => counts.get(table) ?? 0;

  function addWithoutId(table: string, row: object): void {
    counts.set(table, count(table) + 1);
    waiting.get(table)?.push(row) ?? waiting.set(table, [row]);
  }

  async function insert(fewest: number): Promise<void> {
    for (const [table, rows] of waiting) {
      while (rows.length >= fewest) {
        const batch = rows.splice(0, BATCH_ROWS);
        const values = batch.map((row) => Object.values(row).map(stored));
        const sql = connection.format('insert into ?? (??) values ?', [
          table,
          Object.keys(batch[0] as object),
          values,
        ]);
        await inserting;
        inserting = connection.query(sql);
      }
    }
  }

  return {
    add(table, row) {
      const added = { id: count(table) + 1, ...row };
      addWithoutId(table, added);
      return added;
    },
    addWithoutId,
    count,
    flush: () => insert(BATCH_ROWS),
    async finish() {
      await insert(1);
      await inserting;
    },
  };
}
