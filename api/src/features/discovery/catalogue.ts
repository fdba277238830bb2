import type { Knex } from 'knex';
import { batchesOf } from '../../db/batches';
import { currentEdition } from '../../db/edition';
import { perDatabase } from '../../db/per-database';
import { IdIndex } from './id-index';
import { type Listing, loadListings } from './listings';

const SALONS_READ_AT_ONCE = 250;
const WORD = /[\p{L}\p{M}]{4,}/gu;

function tokensOf({ search_text }: Listing): string[] {
  return search_text.match(/[^\s,]+/g) ?? [];
}

function categoryKeysOf({ menu }: Listing): string[] {
  return menu.map(({ category_key }) => category_key);
}

/** Every listed salon, held in memory, because neither database can index a search for any part of a word. */
export class Catalogue {
  /** Nothing has been read yet. */
  edition = -1;
  /** How many tokens have each word of four or more letters. */
  readonly words = new Map<string, number>();
  /** By what stands between the spaces and commas of their search text. */
  readonly byToken = new IdIndex();
  /** By the categories of their services. */
  readonly byService = new IdIndex();
  readonly #listings = new Map<number, Listing>();
  readonly #views = new Map<string, unknown>();

  get listings(): readonly Listing[] {
    return this.view('all', () => [...this.#listings.values()].sort((a, b) => a.id - b.id));
  }

  /** Something derived from the listings, kept until one of them changes. Names must come from a fixed set. */
  view<View>(name: string, derive: () => View): View {
    if (!this.#views.has(name)) this.#views.set(name, derive());
    return this.#views.get(name) as View;
  }

  replace(ids: readonly number[], listed: readonly Listing[]): void {
    for (const id of ids) {
      const listing = this.#listings.get(id);
      if (!listing) continue;
      this.#countWords(this.byToken.remove(id, tokensOf(listing)), -1);
      this.byService.remove(id, categoryKeysOf(listing));
      this.#listings.delete(id);
    }
    for (const listing of listed) {
      this.#countWords(this.byToken.add(listing.id, tokensOf(listing)), 1);
      this.byService.add(listing.id, categoryKeysOf(listing));
      this.#listings.set(listing.id, listing);
    }
    this.#views.clear();
  }

  #countWords(tokens: readonly string[], change: number): void {
    for (const word of tokens.join(' ').match(WORD) ?? []) {
      const count = (this.words.get(word) ?? 0) + change;
      if (count > 0) this.words.set(word, count);
      else this.words.delete(word);
    }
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
  for (const ids of batchesOf(changed, SALONS_READ_AT_ONCE))
    catalogue.replace(ids, await loadListings(db, ids));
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
