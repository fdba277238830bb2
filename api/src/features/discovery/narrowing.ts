import { MAX_VISIT_SERVICES } from '@nikhaar/contract';
import type { Catalogue } from './catalogue/catalogue';
import { WORD_FIELDS } from './catalogue/keys';
import { type Part, type PartOf, partsOf } from './line/parts';
import { among, hasWanted, type OfferTest, offering, type Selection } from './selection';

const MOST_WORDS = 8;

/** Menus often sell these under their category's name alone. */
const STAND_IN_FOR_CATEGORY = ['Eyebrows', 'Upper Lip', 'Lower Lip', 'Side Locks', 'Fade', 'Clean-up'];

/** Narrows a selection by the parts of a line that name places, services and words, and notes which it left out. */
export class Narrowing {
  readonly leftOut = new Set<Part>();
  /** Whether the line asks for a service, which each card then shows. */
  namesService = false;
  /** The services that the line asks for beside its first. */
  furtherServices: readonly string[] = [];
  selection: Selection;
  readonly #catalogue: Catalogue;

  constructor(catalogue: Catalogue, selection: Selection) {
    this.#catalogue = catalogue;
    this.selection = selection;
  }

  toSalon({ words }: PartOf<'salon'>): void {
    for (const word of words)
      this.selection = among(this.selection, this.#catalogue.having(['name'], [word]));
  }

  /** Any one of the places will do. A locality also counts where an address has it. */
  toPlaces(parts: readonly (Part & { places: readonly { key: string }[] })[], field: 'city' | 'at'): void {
    const keys = parts.flatMap(({ places }) => places.map(({ key }) => key));
    if (keys.length > 0) this.selection = among(this.selection, this.#catalogue.having([field], keys));
  }

  /**
   * "Bridal makeup" is one service, since some salon sells it so. "Haircut and facial" is two, done in one
   * visit. With `byNameToo`, a salon that has the service only in its own name stays.
   */
  toServices(parts: readonly Part[], byNameToo: boolean): void {
    const asked = partsOf(parts, 'service');
    const names = [...new Set(asked.flatMap((part) => this.#offeredAs(part, asked.length === 1)))];
    const [first] = names;
    if (!first) return;
    this.namesService = true;

    const isFirst: OfferTest = ({ terms }) => terms.is.includes(first);
    if (names.length === 1) {
      const fields = byNameToo ? (['offers', 'named'] as const) : (['offers'] as const);
      const { salons, tests } = among(this.selection, this.#catalogue.having(fields, names));
      this.selection = { salons, tests: [...tests, isFirst] };
      return;
    }

    const between = parts.slice(parts.indexOf(asked[0] as Part), parts.indexOf(asked.at(-1) as Part));
    const together = offering(among(this.selection, this.#catalogue.having(['offers'], names)), ({ terms }) =>
      names.every((name) => terms.mentions.includes(name)),
    );
    if (together.salons.length > 0 && !between.some(({ kind }) => kind === 'and')) {
      this.selection = together;
      return;
    }
    this.furtherServices = names.slice(1, MAX_VISIT_SERVICES);
    for (const name of names)
      this.selection = among(this.selection, this.#catalogue.having(['offers'], [name]));
    this.selection = { ...this.selection, tests: [...this.selection.tests, isFirst] };
  }

  /** Beside a service, "spa" may be the service's own word, as in a spa pedicure. */
  toKind(part: PartOf<'place_kind'>): void {
    const ofKind = this.#catalogue.having(['kind'], [part.salonKind]);
    if (!this.#catalogue.has('kind', part.salonKind)) {
      // With no barber or spa listed, a salon that does what they do is the nearest thing.
      const treatments = part.salonKind === 'spa' ? ['Spa', 'Massage'] : ['Beard'];
      this.selection = among(this.selection, this.#catalogue.having(['offers'], treatments));
    } else if (part.salonKind === 'spa' && this.namesService) {
      const test: OfferTest = ({ terms }, { id }) => ofKind[id] === 1 || terms.words.includes('spa');
      this.selection = offering(this.selection, test);
    } else {
      this.selection = among(this.selection, ofKind);
    }
  }

  /** A word must be the salon's own, or be in the name of a wanted service. One that would empty the list is left out. */
  toWords(parts: readonly PartOf<'word'>[]): void {
    for (const [index, part] of parts.entries()) {
      if (part.forms.length === 0 || index >= MOST_WORDS) {
        this.leftOut.add(part);
        continue;
      }
      const forms = new Set(part.forms);
      const own = this.#catalogue.having(['name', 'about'], part.forms);
      const test: OfferTest = ({ terms }, { id }) =>
        own[id] === 1 || terms.words.some((word) => forms.has(word));
      const having = among(this.selection, this.#catalogue.having(WORD_FIELDS, part.forms));
      const narrower = offering(having, test, own);

      if (narrower.salons.length === 0 && this.selection.salons.length > 0 && !this.#namesSalon(part)) {
        this.leftOut.add(part);
        continue;
      }
      this.selection = narrower;
      this.namesService ||= narrower.salons.some(
        (listing) => !own[listing.id] && hasWanted(narrower, listing),
      );
    }
  }

  /** Somebody who types "gulmohar mehndi" wants to hear that Gulmohar does none, and not of other salons. */
  #namesSalon({ forms }: PartOf<'word'>): boolean {
    const catalogue = this.#catalogue;
    return (
      !forms.some((word) => catalogue.has('menu', word)) &&
      forms.some((word) =>
        catalogue.salonsWith('name', word).some(({ name_key }) => name_key.startsWith(word)),
      )
    );
  }

  #offeredAs(part: PartOf<'service'>, isAlone: boolean): string[] {
    const { name, category } = part.treatment;
    if (isAlone && category && STAND_IN_FOR_CATEGORY.includes(name)) {
      const offers = this.#catalogue.having(['offers'], [name]);
      if (!this.selection.salons.some(({ id }) => offers[id])) return [category];
    }
    if (this.#catalogue.has('offers', name) || this.#catalogue.has('named', name)) return [name];
    this.leftOut.add(part);
    return [];
  }
}
