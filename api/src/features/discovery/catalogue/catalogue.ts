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
import { Shelf } from './shelf';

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
  readonly #all = new Shelf();
  readonly #cities = new Map<string, Shelf>();
  #highestId = 0;

  get listings(): readonly Listing[] {
    return this.#all.listings;
  }

  /** By the city's key. */
  get cities(): ReadonlyMap<string, Shelf> {
    return this.#cities;
  }

  /** One city's salons, or every city's. */
  shelf(cityKey?: string): Shelf {
    return cityKey === undefined ? this.#all : (this.#cities.get(cityKey) ?? new Shelf());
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

  /** Takes the salons that have changed, and the listings of those that are listed. */
  replace(ids: readonly number[], listed: readonly Listing[]): void {
    const byId = new Map(listed.map((listing) => [listing.id, listing]));
    for (const id of ids) {
      const [before, after] = [this.#listings.get(id), byId.get(id)];
      this.#reindex(id, before, after);
      this.#reshelve(before, after);
      if (after) this.#listings.set(id, after);
      else this.#listings.delete(id);
      this.#highestId = Math.max(this.#highestId, id);
    }
  }

  #reindex(id: number, before?: Listing, after?: Listing): void {
    const [had, has] = [before && keysOf(before), after && keysOf(after)];
    for (const field of Object.keys(has ?? had ?? {}) as Field[])
      this.#indexOf(field).change(id, had?.[field], has?.[field]);
    for (const field of WORD_FIELDS) for (const word of has?.[field] ?? []) this.dictionary.add(word);
    if (after) this.gazetteer.addPlacesOf(after);
  }

  #reshelve(before?: Listing, after?: Listing): void {
    this.#all.change(before, after);
    for (const key of new Set([before, after].flatMap((listing) => listing?.city_key ?? []))) {
      const city = this.shelf(key);
      city.change(before?.city_key === key ? before : undefined, after?.city_key === key ? after : undefined);
      if (city.listings.length > 0) this.#cities.set(key, city);
      else this.#cities.delete(key);
    }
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
  // In this order a new salon goes at its shelves' end.
  changed.sort((a, b) => a - b);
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
