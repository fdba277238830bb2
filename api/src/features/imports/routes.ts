import {
  ApiError,
  type ImportReport,
  importBalances,
  importBookings,
  importClients,
  importProducts,
  importServices,
} from '@nikhaar/contract';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { once } from '../../platform/http/request-key';
import { changeSalon, salonFor } from '../salon';
import { planBalances } from './balances/plan-balances';
import { planBookings } from './bookings/plan-bookings';
import { planClients } from './clients/plan-clients';
import type { Planner } from './import-kind';
import { MARKS } from './moving-in/marks';
import { planProducts } from './products/plan-products';
import { planServices } from './services/plan-services';
import { readInWorker } from './thread/read-in-worker';
import type { Job } from './thread/worker';

/** The table to which each kind of import adds a row for every new record. */
const TABLES: Record<Job['kind'], string> = {
  services: 'services',
  clients: 'clients',
  products: 'products',
  bookings: MARKS,
  balances: MARKS,
};

function refuseErrors(report: ImportReport<unknown>): void {
  const [first] = report.errors;
  if (!first) return;
  const more = report.errors.length > 1 ? ` (and ${report.errors.length - 1} more)` : '';
  const message = `Nothing was imported. Line ${first.line}: ${first.message}${more}`;
  throw new ApiError(400, { code: 'import_errors', message }, report);
}

async function runImport<Row, Read, More>(
  kind: Job['kind'],
  plan: Planner<Row, Read, More>,
  { db, user, params, query, body, file, now, requestKey }: HandlerInput<typeof importServices>,
): Promise<ImportReport<Row> & More> {
  const options = { ...body, now };
  const salon = await salonFor(db, params.id, user, 'owner');
  // Reading takes the longest, so it is done before the salon's lock is taken.
  const read = await readInWorker<Read>({ kind, content: file.content, options });
  if (query.dry_run) return (await plan(db, salon, read, options)).report;

  return changeSalon({ db, user }, salon.id, async (trx, locked) => {
    // An import makes many records, so its key holds the id of the last one before them. A retry is compared with
    // the records up to that one, and so reports as new what the first try added.
    const { report } = await once(
      trx,
      requestKey,
      async () => {
        const last = await trx(TABLES[kind]).where('salon_id', salon.id).max({ id: 'id' }).first();
        const { report, store } = await plan(trx, locked, read, options);
        refuseErrors(report);
        await store(trx, now, user.id);
        return { id: last?.id ?? 0, report };
      },
      async (id) => ({ id, report: (await plan(trx, locked, read, options, id)).report }),
    );
    return report;
  });
}

export const importRoutes: Route[] = [
  handle(importServices, (scope) => runImport('services', planServices, scope)),
  handle(importClients, (scope) => runImport('clients', planClients, scope)),
  handle(importProducts, (scope) => runImport('products', planProducts, scope)),
  handle(importBookings, (scope) => runImport('bookings', planBookings, scope)),
  handle(importBalances, (scope) => runImport('balances', planBalances, scope)),
];
