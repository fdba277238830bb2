import type { SalonAddress } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isDuplicate } from '../../../platform/db/dialect';
import { conflict, invalid } from '../../../platform/http/refusals';
import type { SalonRow } from '../salon-row';
import { AddressRow } from './address-row';
import { addressNameOf, isReserved, LONGEST, namesFor, SHORTEST } from './names';

/** No name is ever given up, so without a limit one salon could take them all. */
const MOST_ADDRESSES = 10;

export async function addressOf(db: Knex, salon: SalonRow): Promise<SalonAddress | undefined> {
  const rows = await AddressRow.query(db).where('salon_id', salon.id).orderBy('id', 'desc');
  const [name, ...earlier] = rows.map((row) => row.name);
  return name ? { name, earlier } : undefined;
}

/** Says whether the name was free. The unique index decides, since two salons share no lock. */
function claim(trx: Knex, salon: SalonRow, name: string, now: number): Promise<boolean> {
  return trx(AddressRow.tableName)
    .insert({ salon_id: salon.id, name, created_at: now })
    .then(
      () => true,
      (error: unknown) => (isDuplicate(error) ? false : Promise.reject(error)),
    );
}

/** A salon's address, which is made from its name if it has none yet. */
export async function giveAddress(trx: Knex, salon: SalonRow, now: number): Promise<SalonAddress> {
  const given = await addressOf(trx, salon);
  if (given) return given;
  const names = namesFor(salon);
  for (;;) {
    const name = names.next().value;
    if (await claim(trx, salon, name, now)) return { name, earlier: [] };
  }
}

function readName(typed: string): string {
  // The whole link may have been pasted.
  const name = addressNameOf(/\/@([^/?#]*)/.exec(typed)?.[1] ?? typed);
  if (name.length < SHORTEST)
    throw invalid('name', `Address must have at least ${SHORTEST} letters or digits`);
  if (name.length > LONGEST) throw invalid('name', `Address must be at most ${LONGEST} characters`);
  if (isReserved(name)) throw invalid('name', `“${name}” is kept for the site itself`);
  return name;
}

/** The caller holds the salon's lock. */
export async function changeAddress(
  trx: Knex,
  salon: SalonRow,
  typed: string,
  now: number,
): Promise<SalonAddress> {
  const name = readName(typed);
  const present = await giveAddress(trx, salon, now);
  if (name === present.name) return present;

  const earlier = [present.name, ...present.earlier].filter((each) => each !== name);
  if (earlier.length >= MOST_ADDRESSES) {
    const message = `A salon can have had at most ${MOST_ADDRESSES} addresses. You can go back to an earlier one.`;
    throw conflict('too_many', message, 'name');
  }
  await AddressRow.query(trx).delete().where({ salon_id: salon.id, name });
  if (!(await claim(trx, salon, name, now))) {
    throw conflict('address_taken', `Another salon has “${name}”. Try adding your area to it.`, 'name');
  }
  return { name, earlier };
}
