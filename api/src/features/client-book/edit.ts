import type { ParsedInput, updateSalonClient } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../platform/db/key';
import { conflict } from '../../platform/http/refusals';
import { phoneField } from '../../platform/phone';
import type { Actor } from '../identity';
import { dropSharesOfClient } from '../packages';
import { hasMoneyHistory } from '../sales';
import { ClientAliasRow, type ClientRow, presentClient, refuseTwin } from '../salon';
import { VisitRow } from '../visits';
import { checkedDates } from './dates';
import { spreadName } from './name-visits';
import { OWN_TABLES } from './own-rows';

type Changes = ParsedInput<typeof updateSalonClient>['body'];

/** A form sends back the address that it was shown, and that alone does not make an account's address the salon's. */
async function changeEmail(trx: Knex, client: ClientRow, { email, email_confirmed }: Changes): Promise<void> {
  const shown = presentClient(client).email;
  if (email === undefined || (email === shown && !email_confirmed)) return;
  if (email === null) {
    await ClientAliasRow.query(trx).patch({ email: null }).where({ client_id: client.id, email: shown });
  }
  await client.$query(trx).patch({ email, email_confirmed: email !== null });
}

/** Takes a row of `clientsWithTotals`. The caller holds the salon's lock. */
export async function editClient(
  trx: Knex,
  client: ClientRow,
  changes: Changes,
  actor: Actor,
): Promise<void> {
  const { name = client.name, notes = client.notes, namesake } = changes;
  const phone = changes.phone === undefined ? client.phone : phoneField(changes.phone);
  const isRenamed = name !== client.name;
  const isNewName = keyOf(name) !== client.name_key;
  if ((isNewName || phone !== client.phone) && (phone || !namesake)) {
    await refuseTwin(trx, client.salon_id, { name, phone }, isNewName ? 'name' : 'phone');
  }

  await changeEmail(trx, client, changes);
  await client.$query(trx).patch({ name, phone, notes, ...checkedDates(changes, actor.now, client) });
  if (isRenamed) await spreadName(trx, client, actor);
}

export async function deleteUnvisited(trx: Knex, client: ClientRow): Promise<void> {
  if (await VisitRow.query(trx).select('id').findOne({ client_id: client.id }).limit(1)) {
    const message = `${client.name} has appointments on record. Merge them with another client instead`;
    throw conflict('has_history', message);
  }
  if (await hasMoneyHistory(trx, client.id)) {
    throw conflict(
      'has_history',
      `${client.name} has bills or balances on record. Merge them with another client instead`,
    );
  }
  for (const table of OWN_TABLES) await trx(table).delete().where('client_id', client.id);
  await dropSharesOfClient(trx, client.id);
  await client.$query(trx).delete();
}
