import { ApiError, type ImportReport, importClients, importServices } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import { type HandlerInput, handle, type Route } from '../../http/handle';
import { changeSalon, salonFor } from '../salons/access';
import { CLIENTS } from './clients';
import type { ImportedRow, ImportKind } from './import-kind';
import { readFile } from './read-file';
import { fileError, reportOn } from './report';
import { SERVICES } from './services';

function refuseErrors(report: ImportReport<ImportedRow>): void {
  const [first, ...others] = report.errors;
  if (!first) return;
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  const message = `Nothing was imported. Line ${first.line}: ${first.message}${more}`;
  throw new ApiError(400, { code: 'import_errors', message }, report);
}

async function runImport<Row extends ImportedRow>(
  kind: ImportKind<Row>,
  { db, user, params, query, body: options, file, now }: HandlerInput<typeof importServices>,
): Promise<ImportReport<Row>> {
  const salon = await salonFor(db, params.id, user, 'owner');
  // Reading takes the longest, so it is done before the salon's lock is taken.
  const reading = await readFile(file.content, kind, options);
  const read = reportOn(reading, kind, options);

  async function compare(trx: Knex, current: SalonRow): Promise<ImportReport<Row>> {
    const rows = read.rows.map((row) => ({ ...row }));
    const noRoom = await kind.markKnown(trx, current, rows);
    const errors = noRoom ? [fileError(reading.firstLine, noRoom), ...read.errors] : read.errors;
    return { ...read, rows, errors, new_count: rows.filter(({ known }) => !known).length };
  }

  if (query.dry_run) return compare(db, salon);
  return changeSalon({ db, user }, salon.id, async (trx, locked) => {
    const report = await compare(trx, locked);
    refuseErrors(report);
    await kind.store(
      trx,
      locked,
      report.rows.filter(({ known }) => !known),
      now,
    );
    return report;
  });
}

export const importRoutes: Route[] = [
  handle(importServices, (scope) => runImport(SERVICES, scope)),
  handle(importClients, (scope) => runImport(CLIENTS, scope)),
];
