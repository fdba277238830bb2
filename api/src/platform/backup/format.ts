import * as z from 'zod';

/** Goes up when an older release could no longer read the file. A new migration does not change it. */
export const FORMAT = 1;

/** The first entry. Every format keeps this name and its `format` field. */
export const HEADER = 'nikhaar-backup.json';
export const header = z.object({ format: z.int().positive() });

/** The last entry, which says what the others must add up to. */
export const CONTENTS = 'contents.json';
export const contents = z.object({
  taken_at: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  tables: z.record(z.string(), z.object({ rows: z.int(), last_id: z.int() })),
  files: z.int(),
});
export type Contents = z.output<typeof contents>;

/** `tables/<table>/<number>.json` holds an array of rows, and `files/<key>` a file of the store. */
export const ROWS_ENTRY = /^tables\/(\w+)\/\d+\.json$/;
export const FILE_ENTRY = /^files\/((?:uploads|remotes)\/.+)$/;
export const STORE_FOLDERS = ['remotes/', 'uploads/'];

/** The values that both databases give and take alike. */
export const rows = z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()])));

export function summaryOf({ tables, files }: Contents): string {
  const count = Object.values(tables).reduce((sum, table) => sum + table.rows, 0);
  return `${count} rows of ${Object.keys(tables).length} tables, and ${files} files`;
}
