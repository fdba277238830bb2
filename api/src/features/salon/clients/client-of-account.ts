import type { Knex } from 'knex';
import { keyOf } from '../../../platform/db/key';
import type { UserRow } from '../../identity';
import { ClientAliasRow, ClientRow } from './client-rows';
import { findClient } from './find-client';
import { visitsOfOthers } from './visits-of-others';

interface Person {
  account: UserRow;
  /** The account's holder, or somebody they book for. */
  name: string;
}

/** A client, and the name that their new visit takes. */
interface Booker {
  client: ClientRow;
  name: string;
}

/** The latest first. */
function aliasesAt(trx: Knex, salonId: number, { account, name }: Person): PromiseLike<ClientAliasRow[]> {
  return ClientAliasRow.query(trx)
    .where({ user_id: account.id, name_key: keyOf(name) })
    .whereExists(trx('clients').where({ id: trx.ref('client_aliases.client_id'), salon_id: salonId }))
    .orderBy('id', 'desc');
}

/** The name stays as typed until the salon corrects it, so that a stranger learns nothing from typing it. */
async function follow(trx: Knex, alias: ClientAliasRow, typed: string): Promise<Booker> {
  const client = await ClientRow.query(trx).findById(alias.client_id).throwIfNotFound();
  return { client, name: alias.corrected ? client.name : typed };
}

/** Desk bookings are announced to a record's phone, so an account can add one only to a record that is all its own. */
async function addPhone(trx: Knex, client: ClientRow, account: UserRow): Promise<ClientRow | undefined> {
  if (client.phone || client.user_id !== account.id) return undefined;
  if (await visitsOfOthers(trx, client.id, account.id).first()) return undefined;
  await client.$query(trx).patch({ phone: account.phone });
  return client;
}

/**
 * The salon's record of a person who books online: the one that this account booked under before, or else the
 * one with the same name and phone. Nobody verified that phone, so the record gives the account nothing and takes
 * nothing from it. The account's visits and messages go by `customer_id`.
 */
export async function clientOfAccount(
  trx: Knex,
  salonId: number,
  person: Person,
  now: number,
): Promise<Booker> {
  const { id: user_id, phone, ...account } = person.account;
  const aliases = await aliasesAt(trx, salonId, person);
  const known = aliases.find((alias) => !phone || alias.phone === phone);
  if (known) return follow(trx, known, person.name);

  const earlier = aliases[0] && (await follow(trx, aliases[0], person.name));
  const name = earlier?.name ?? person.name;
  const client =
    (await findClient(trx, salonId, { name, phone })) ??
    (earlier && (await addPhone(trx, earlier.client, person.account))) ??
    (await ClientRow.query(trx).insert({ salon_id: salonId, name, user_id, phone, created_at: now }));
  await ClientAliasRow.query(trx).insert({
    ...{ client_id: client.id, user_id, name_key: keyOf(person.name), phone, created_at: now },
    email: person.name === account.name ? account.email : null,
    corrected: name !== person.name,
  });
  return { client, name };
}
