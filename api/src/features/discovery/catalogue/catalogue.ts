import { setImmediate } from 'node:timers/promises';
import type { Knex } from 'knex';
import { batchesOf } from '../../../platform/db/batches';
import { currentEdition } from '../../../platform/db/edition';
import { perDatabase } from '../../../platform/db/per-database';
import { Dictionary } from './dictionary';
import { Gazetteer } from './gazetteer';
import { IdIndex } from './id-index';
import { type Field, keysOf, WORD_FIELDS } from './keys';
import { type Listing, loadListings } from './listings';

/** Other requests get their turn after so many. */
const SALONS_READ_AT_ONCE = 25;

/** A flag at each salon's id. */
export type Flags = Uint8Array;

/** Every listed salon, held in memory, because neither database can search by sound or by a near miss. */
export class Catalogue {
  /** Nothing has been read yet. */
  edition = -1;
  readonly dictionary = new Dictionary((word) => WORD_FIELDS.some((field) => this.has(field, word)));
  readonly gazetteer = new Gazetteer(({ field, key }) => this.has(field, key));
  readonly #indexes = new Map<string, IdIndex>();
  readonly #listings = new Map<number, Listing>();
  readonly #views = new Map<string, unknown>();
  #highestId = 0;

  get listings(): readonly Listing[] {
    return this.view('all', () => [...this.#listings.values()].sort((a, b) => a.id - b.id));
  }

  /** Something derived from the listings, kept until one of them changes. Names must come from a fixed set. */
  view<View>(name: string, derive: () => View): View {
    if (!this.#views.has(name)) this.#views.set(name, derive());
    return this.#views.get(name) as View;
  }

  has(field: Field, key: string): boolean {
    return this.#indexOf(field).has(key);
  }

  salonsWith(field: Field, key: string): Listing[] {
    return this.#indexOf(field)
      .idsOf(key)
      .map((id) => this.#listings.get(id) as Listing);
  }

  /** The salons that have any of the keys in any of the fields. */
  having(fields: readonly Field[], keys: readonly string[]): Flags {
    const flags = new Uint8Array(this.#highestId + 1);
    for (const index of fields.map((field) => this.#indexOf(field)))
      for (const key of keys) for (const id of index.idsOf(key)) flags[id] = 1;
    return flags;
  }

  replace(ids: readonly number[], listed: readonly Listing[]): void {
    for (const id of ids) {
      const listing = this.#listings.get(id);
      if (!listing) continue;
      for (const [field, keys] of Object.entries(keysOf(listing))) this.#indexOf(field).remove(id, keys);
      this.#listings.delete(id);
    }
    for (const listing of listed) {
      const all = keysOf(listing);
      for (const [field, keys] of Object.entries(all)) this.#indexOf(field).add(listing.id, keys);
      for (const field of WORD_FIELDS) for (const word of all[field]) this.dictionary.add(word);
      this.gazetteer.addPlacesOf(listing);
      this.#listings.set(listing.id, listing);
      this.#highestId = Math.max(this.#highestId, listing.id);
    }
    this.#views.clear();
  }

  #indexOf(field: string): IdIndex {
    if (!this.#indexes.has(field)) this.#indexes.set(field, new IdIndex());
    return this.#indexes.get(field) as IdIndex;
  }
}

interface Kept {
  catalogue: Catalogue;
  updating?: Promise<void>;
}

const keptFor = perDatabase((): Kept => ({ catalogue: new Catalogue() }));

async function update(db: Knex, kept: Kept): Promise<void> {
  const edition = await currentEdition(db);
  // Editions go back only when a backup has been restored.
  const catalogue = edition < kept.catalogue.edition ? new Catalogue() : kept.catalogue;
  const changed: number[] = await db('salons').where('edition', '>', catalogue.edition).pluck('id');
  for (const ids of batchesOf(changed, SALONS_READ_AT_ONCE)) {
    catalogue.replace(ids, await loadListings(db, ids));
    await setImmediate();
  }
  catalogue.edition = edition;
  kept.catalogue = catalogue;
}

/** The catalogue, with every change that any process committed before this call. */
export async function currentCatalogue(db: Knex): Promise<Catalogue> {
  const kept = keptFor(db);
  const edition = await currentEdition(db);
  // An update that is under way may have begun before that edition, but the one after it cannot have.
  for (let updates = 0; updates < 2 && kept.catalogue.edition !== edition; updates++) {
    kept.updating ??= update(db, kept).finally(() => {
      kept.updating = undefined;
    });
    await kept.updating;
  }
  return kept.catalogue;
}
