import {
  type Debtor,
  type Dues,
  getClientDues,
  isoOf,
  listDebtors,
  payClientDues,
  writeOffDues,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { countOf, pageFrom } from '../../../platform/db/page';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { invalid } from '../../../platform/http/refusals';
import { onlyOnce } from '../../../platform/http/request-key';
import { displayPhone } from '../../../platform/phone';
import { ClientRow, changeRecord, ownRecord, salonFor } from '../../salon';
import { SaleRow } from '../sale-rows';
import { collectDues, duesOf, writeOff } from './collect';

type Client = { salon_id: number; client_id: number };

function changeDues(
  scope: HandlerInput<typeof getClientDues>,
  change: (trx: Knex, client: Client) => Promise<void>,
): Promise<Dues> {
  const client_id = scope.params.id;
  return changeRecord(
    scope,
    'Client',
    (db) => ClientRow.query(db).findById(client_id),
    async (trx, { salon_id }) => {
      await onlyOnce(trx, scope.requestKey, () => change(trx, { salon_id, client_id }));
      return duesOf(trx, { client_id });
    },
  );
}

export const dueRoutes: Route[] = [
  handle(getClientDues, async ({ db, user, params }) => {
    const client = await ownRecord(db, user, 'Client', () => ClientRow.query(db).findById(params.id));
    return duesOf(db, { client_id: client.id });
  }),

  handle(payClientDues, (scope) =>
    changeDues(scope, (trx, client) => collectDues(trx, client, scope.body, scope)),
  ),

  handle(writeOffDues, (scope) =>
    changeDues(scope, async (trx, client) => {
      const { amount, sale_id, reason = null } = scope.body;
      await salonFor(trx, client.salon_id, scope.user, 'owner');
      if (sale_id && !(await SaleRow.query(trx).findById(sale_id).where(client))) {
        throw invalid('sale_id', "That bill is not this client's");
      }
      await writeOff(trx, { ...client, sale_id }, amount, reason, scope);
    }),
  ),

  handle(listDebtors, async ({ db, user, params, query }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const open = db('due_entries')
      .select('client_id')
      .min({ since: 'created_at' })
      .sum({ due: 'amount' })
      .where('salon_id', salon.id)
      .groupBy('client_id', 'sale_id')
      .havingRaw('sum(amount) > 0');
    const owing = db(open.as('open'))
      .select('client_id')
      .min({ since: 'since' })
      .sum({ due: 'due' })
      .groupBy('client_id');
    const debtors = db(owing.as('owing'))
      .join('clients', 'clients.id', 'client_id')
      .select('owing.*', 'name', 'phone')
      .orderBy(['since', 'client_id']);
    async function read(skipped: number): Promise<Debtor[]> {
      const rows: (Omit<Debtor, 'since'> & { since: number })[] = await debtors
        .clone()
        .offset(skipped)
        .limit(query.per_page);
      return rows.map((row) => ({
        ...row,
        since: isoOf(row.since),
        phone_display: row.phone && displayPhone(row.phone),
      }));
    }
    return pageFrom(query, read, () => countOf(debtors));
  }),
];
