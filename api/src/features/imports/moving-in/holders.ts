import { fold, type ImportOptions, type Namesake } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { loadInTurns } from '../../../platform/db/batches';
import { searchKeyOf } from '../../../platform/db/key';
import { displayPhone } from '../../../platform/phone';
import { ClientAliasRow, ClientRow, type SalonRow } from '../../salon';
import { insertClients } from '../clients/stored-clients';
import type { MovedLine, Whose } from './whose';

/** The client that a line is about. One whom the import adds has no id until it is stored. */
export interface Holder extends Whose {
  /** What an answer calls them: `client 12`, or `line 3`. */
  key: string;
  id?: number;
  line?: number;
}

const MOST_OFFERED = 5;
const HONORIFICS = /^(mrs?|ms|miss|dr|smt|shri|ji|madam|mam|sir|didi|bhabhi|aunty)$/;

function wordsOf(name: string): string[] {
  return (fold(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !HONORIFICS.test(word));
}

/** "Asha" and "Mrs Asha Rao" are one name. "Mrs Rao" may be her mother. */
function isShortFor(name: string, other: string): boolean {
  const [short = [], long = []] = [wordsOf(name), wordsOf(other)].sort((a, b) => a.length - b.length);
  return short.length > 0 && short.every((word, at) => word === long[at]);
}

const summaryOf = ({ name, phone }: Whose): string => `${name} · ${phone ? displayPhone(phone) : 'No phone'}`;

/** Finds whose each line is, among the salon's clients and those that earlier lines add. */
export class Holders {
  readonly namesakes: Namesake[] = [];
  readonly #lists = new Map<string, Holder[]>();
  readonly #decided = new Map<string, Holder>();
  readonly #answers: Map<number, string | null>;

  constructor(options: ImportOptions) {
    this.#answers = new Map(options.namesakes?.map(({ line, same_as }) => [line, same_as]));
  }

  static async at(db: Knex, salon: SalonRow, options: ImportOptions): Promise<Holders> {
    const holders = new Holders(options);
    const clients = db(ClientRow.tableName).where('salon_id', salon.id).orderBy('id');
    const load = (ids: number[]): PromiseLike<(Whose & { id: number })[]> =>
      db(ClientRow.tableName).select('id', 'name', 'phone', 'old_id').whereIn('id', ids).orderBy('id');
    for await (const batch of loadInTurns(clients, load)) {
      const byId = new Map(batch.map((client) => [client.id, { ...client, key: `client ${client.id}` }]));
      for (const holder of byId.values()) holders.#add(holder);
      const aliases: ClientAliasRow[] = await db(ClientAliasRow.tableName)
        .whereIn('client_id', [...byId.keys()])
        .whereNull('user_id')
        .whereNotNull('phone');
      for (const { client_id, name_key, phone } of aliases)
        holders.#list(`alias ${searchKeyOf(name_key)} ${phone}`, byId.get(client_id) as Holder);
    }
    return holders;
  }

  #list(key: string, holder: Holder): void {
    if (!this.#lists.get(key)?.push(holder)) this.#lists.set(key, [holder]);
  }

  #add(holder: Holder): void {
    const name = searchKeyOf(holder.name);
    this.#list(`name ${name}`, holder);
    if (holder.phone) this.#list(`phone ${holder.phone}`, holder);
    if (holder.phone) this.#list(`both ${name} ${holder.phone}`, holder);
    if (holder.old_id) this.#list(`id ${name} ${holder.old_id}`, holder);
  }

  /** The client that a line certainly is, or else those that it might be. */
  #find({ name, phone, old_id }: Whose): Holder | Holder[] {
    const listed = (key: string): Holder[] => this.#lists.get(key)?.slice(0, 10 * MOST_OFFERED) ?? [];
    const key = searchKeyOf(name);
    const fitsPhone = (other: Holder): boolean => !phone || !other.phone || phone === other.phone;
    const fitsId = (other: Holder): boolean => !old_id || !other.old_id || old_id === other.old_id;
    const [sure] = [
      ...listed(`id ${key} ${old_id}`).filter(fitsPhone),
      ...listed(`both ${key} ${phone}`),
      ...listed(`alias ${key} ${phone}`),
    ];
    if (sure) return sure;

    const named = listed(`name ${key}`).filter(fitsPhone).filter(fitsId);
    const family = listed(`phone ${phone}`).filter(fitsId);
    const likely = phone ? family.filter((other) => isShortFor(name, other.name)) : named;
    if (likely.length === 1) return likely[0] as Holder;
    // Two names on one phone in the same file are a family. A stored name may be another spelling.
    return [...family.filter(({ id }) => id), ...named].slice(0, MOST_OFFERED);
  }

  /** The stored client that a name and phone certainly are. */
  stored(whose: Whose): Holder | undefined {
    const found = this.#find(whose);
    return Array.isArray(found) || !found.id ? undefined : found;
  }

  /** A question is asked once for a name and phone. Until it is answered they are a new client, which mixes nobody up. */
  of(line: MovedLine): Holder {
    const { name, phone, old_id } = line;
    const identity = JSON.stringify([searchKeyOf(name), phone, old_id]);
    const found = this.#decided.get(identity) ?? this.#find(line);
    let holder = Array.isArray(found) ? this.#ask(line, found) : found;
    if (!holder) {
      holder = { key: `line ${line.line}`, line: line.line, name, phone, old_id };
      this.#add(holder);
    }
    this.#decided.set(identity, holder);
    return holder;
  }

  #ask({ line, name, phone }: MovedLine, others: Holder[]): Holder | undefined {
    if (others.length === 0) return undefined;
    const answer = this.#answers.get(line);
    const chosen = others.find(({ key }) => key === answer);
    this.namesakes.push({
      ...{ line, name, details: phone ? displayPhone(phone) : 'No phone' },
      matches: others.map((other) => ({
        key: other.key,
        line: other.line ?? null,
        details: summaryOf(other),
      })),
      answered: answer === null || chosen !== undefined,
    });
    return chosen;
  }
}

export function newAmong(holders: readonly (Holder | undefined)[]): Holder[] {
  return [...new Set(holders)].filter((holder): holder is Holder => holder !== undefined && !holder.id);
}

/** Gives each of them an id. The caller holds the salon's lock. */
export async function storeHolders(trx: Knex, salon: SalonRow, added: Holder[], now: number): Promise<void> {
  const ids = await insertClients(
    trx,
    salon,
    added.map(({ name, phone, old_id }) => ({ name, phone, old_id })),
    now,
  );
  for (const [at, holder] of added.entries()) holder.id = ids[at];
}

/** How a row of a report shows its client. */
export function shownOf(
  { name, phone }: Whose,
  holder?: Holder,
): { name: string; phone_display: string | null; is_new_client: boolean } {
  const number = phone ?? holder?.phone;
  return {
    name: holder?.name ?? name,
    phone_display: number ? displayPhone(number) : null,
    is_new_client: holder !== undefined && !holder.id,
  };
}
