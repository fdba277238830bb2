import type { ImportedClient } from '@nikhaar/contract';
import { keyOf } from '../../../platform/db/key';
import { addLines } from '../repeats';

export const DETAILS = [
  'phone',
  'email',
  'notes',
  'birthday',
  'birth_year',
  'visited_before_on',
  'old_id',
] as const;

export type Details = Pick<ImportedClient, 'name' | (typeof DETAILS)[number]>;

/** A stored client or a new one, as the rows read so far leave them. */
export interface Person extends Details {
  /** What an answer calls them: `client 12`, or `line 3`. */
  key: string;
  /** The stored client's. */
  id?: number;
  /** The first row of the file that is them. */
  row?: ImportedClient;
  /** The fields that the file has added to. */
  changed: Set<keyof Details>;
  /** The further numbers that the file gives for them. */
  otherPhones?: Set<string>;
}

/** The owner is offered this many namesakes, and rows are compared with no more than ten times as many. */
const MOST_OFFERED = 5;

export function detailsOf({
  name,
  phone,
  email,
  notes,
  birthday,
  birth_year,
  visited_before_on,
  old_id,
}: Details): Details {
  return { name, phone, email, notes, birthday, birth_year, visited_before_on, old_id };
}

/** The person's details with those of a row added. Only a last visit is replaced, by a later one. A second address goes into the notes. */
export function joined(person: Details, row: Details): Details {
  const isOther = row.email && person.email && row.email.toLowerCase() !== person.email.toLowerCase();
  const birthday = person.birthday ?? row.birthday;
  return {
    birthday,
    birth_year: person.birth_year ?? (birthday === row.birthday ? row.birth_year : null),
    visited_before_on:
      (row.visited_before_on ?? '') > (person.visited_before_on ?? '')
        ? row.visited_before_on
        : person.visited_before_on,
    old_id: person.old_id ?? row.old_id,
    name: person.name,
    phone: person.phone ?? row.phone,
    email: person.email ?? row.email,
    notes: addLines(addLines(person.notes, row.notes), isOther ? `Other email: ${row.email}` : null),
  };
}

function holdsAllOf(person: Details, row: Details): boolean {
  const { phone, email, notes } = joined(person, row);
  const hasBirthday = !row.birthday || row.birthday === person.birthday;
  return hasBirthday && phone === person.phone && email === person.email && notes === person.notes;
}

function push<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Finds who a row is among a salon's clients and the file's earlier rows. */
export class People {
  readonly #byName = new Map<string, Person[]>();
  /** By name, with a phone, or else an old id, or else everything that is known of them. */
  readonly #byIdentity = new Map<string, Person[]>();

  static #identityOf(
    nameKey: string,
    { phone, email, notes, birthday, old_id }: Omit<Details, 'name'>,
  ): string {
    return `${nameKey}\n${phone ?? old_id ?? `${email}\n${notes}\n${birthday}`}`;
  }

  /** `nameKey` and `details` may be an alias: another name and phone by which the salon has known them. */
  add(person: Person, nameKey = keyOf(person.name), details: Omit<Details, 'name'> = person): void {
    push(this.#byIdentity, People.#identityOf(nameKey, details), person);
    if (details === person) push(this.#byName, nameKey, person);
  }

  /** Later rows with the person's name and this number are them too. */
  addOtherPhone(person: Person, phone: string): void {
    if (phone === person.phone || person.otherPhones?.has(phone)) return;
    person.otherPhones = (person.otherPhones ?? new Set<string>()).add(phone);
    this.add(person, keyOf(person.name), { ...person, phone });
  }

  /** The person that a row certainly is, or else those that it might be. Two phones are two people, as are two old ids. */
  find(row: Details): { same: Person } | { namesakes: Person[] } {
    const nameKey = keyOf(row.name);
    const [twin] = this.#byIdentity.get(People.#identityOf(nameKey, row)) ?? [];
    if (twin) return { same: twin };

    const namesakes = (this.#byName.get(nameKey) ?? [])
      .slice(0, 10 * MOST_OFFERED)
      .filter(({ phone }) => !phone || !row.phone || phone === row.phone)
      .filter(({ old_id }) => !old_id || !row.old_id || old_id === row.old_id);
    const same = namesakes.find((person) => {
      if (row.phone && row.phone === person.phone) return true;
      if (row.old_id && row.old_id === person.old_id) return true;
      if (row.email && row.email.toLowerCase() === person.email?.toLowerCase()) return true;
      // This is what makes a second import add nothing, whatever was answered during the first.
      return person.id !== undefined && (!person.phone || row.notes) && holdsAllOf(person, row);
    });
    return same ? { same } : { namesakes: namesakes.slice(0, MOST_OFFERED) };
  }
}
