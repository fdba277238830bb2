import {
  fold,
  formatRupees,
  type ImportError,
  type ImportOptions,
  type MovingInParts,
  type SkippedLine,
} from '@nikhaar/contract';
import { searchKeyOf } from '../../../platform/db/key';
import { groupBy } from '../../../platform/group-by';
import type { MemberRow, ServiceRow } from '../../salon';
import { quoted } from '../check-fields';
import { fileError } from '../report';

type Unknown = MovingInParts['unknown'][number];
type Field = Unknown['field'];
type Answer = NonNullable<ImportOptions['matches']>[number]['as'];

/** What tells two services of one name apart. */
export interface Hints {
  price?: number | null;
  duration?: number | null;
}

const ANYONE =
  /^(any(one|body|staff|stylist|professional)?|nopreference|un(assigned|specified)|notassigned|tb[ad])?$/;
const BETWEEN = /(\s*(?:[,+;|\n&/]|\band\b)\s*)/i;
const MOST_PIECES = 24;
/** Guessing compares every unknown name with the whole menu, so it is kept for the first few. */
const MOST_GUESSED = 100;

const wordsOf = (name: string): string[] => fold(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const nameKeyOf = (name: string): string => searchKeyOf(name.replaceAll('&', 'and'));

/** Splits a list, except where a known name has the comma or plus in it. */
function splitList(text: string, isKnown: (name: string) => boolean): string[] {
  const pieces = text.split(BETWEEN);
  if (pieces.length > MOST_PIECES) return [text];
  const names: string[] = [];
  for (let from = 0; from < pieces.length; ) {
    let to = pieces.length;
    while (to > from + 1 && !isKnown(pieces.slice(from, to).join(''))) to -= 2;
    names.push(pieces.slice(from, to).join(''));
    from = to + 1;
  }
  const listed = names.filter(nameKeyOf);
  // "Cut & Blow Dry" is one unknown name, and not two.
  const isOne = listed.length === 0 || (!listed.some(isKnown) && !/[,+;|\n]/.test(text));
  return isOne ? [text] : listed;
}

/** Finds a file's names on the menu and the team, and collects those about which the owner must be asked. */
export class Names {
  /** Members whom the owner chose to add. Their ids are negative until they are stored. */
  readonly added: Pick<MemberRow, 'id' | 'name'>[] = [];
  readonly #unknown = new Map<string, Unknown>();
  readonly #answers: Map<string, Answer>;
  readonly #menu: ServiceRow[];
  readonly #team: MemberRow[];
  readonly #services: Map<string, { service: ServiceRow }[]>;

  constructor(menu: ServiceRow[], team: MemberRow[], { matches = [] }: ImportOptions) {
    this.#menu = menu;
    this.#team = team;
    this.#answers = new Map(matches.map(({ field, text, as }) => [`${field} ${nameKeyOf(text)}`, as]));
    const spellings = menu.flatMap((service) =>
      [service.name, `${service.name} ${service.audience}`].map((name) => ({ name, service })),
    );
    this.#services = groupBy(spellings, ({ name }) => nameKeyOf(name));
  }

  /** Notes the question, and returns the owner's answer if `isValid` takes it. */
  #ask(field: Field, text: string, line: number, isValid: (answer: Answer) => boolean): Answer | undefined {
    const key = `${field} ${nameKeyOf(text)}`;
    const answer = this.#answers.get(key);
    const answered = answer !== undefined && isValid(answer);
    const unknown = this.#unknown.get(key) ?? { field, text, lines: [], answered, likely: [] };
    if (unknown.lines.at(-1) !== line) unknown.lines.push(line);
    this.#unknown.set(key, unknown);
    return answered ? answer : undefined;
  }

  /** The one service that the menu has by this name, without asking. */
  onMenu(text: string, { price, duration }: Hints = {}): ServiceRow | undefined {
    const named = this.#services.get(nameKeyOf(text))?.map(({ service }) => service) ?? [];
    const [priced, timed] = [
      named.filter((each) => each.price === price),
      named.filter((each) => each.duration === duration),
    ];
    return [named, priced.filter((each) => timed.includes(each)), priced, timed].find(
      ({ length }) => length === 1,
    )?.[0];
  }

  service(text: string, line: number, hints?: Hints): ServiceRow | undefined {
    const known = this.onMenu(text, hints);
    if (known) return known;
    const chosen = (answer?: Answer): ServiceRow | undefined => this.#menu.find(({ id }) => id === answer);
    return chosen(
      this.#ask('service', text, line, (answer) => answer === 'skip' || chosen(answer) !== undefined),
    );
  }

  /** The services that a cell lists, or nothing while one of them is unknown. */
  services(text: string, line: number, hints: Hints): ServiceRow[] | undefined {
    const names = splitList(text, (name) => this.#services.has(nameKeyOf(name)));
    const found = names.map((name) => this.service(name, line, names.length === 1 ? hints : {}));
    return found.every((service) => service !== undefined) ? found : undefined;
  }

  /** By the whole name, or by a first name that only one member has. */
  #onTeam(text: string): MemberRow | undefined {
    const key = nameKeyOf(text);
    const whole = this.#team.filter(({ name }) => nameKeyOf(name) === key);
    const found =
      whole.length > 0 ? whole : this.#team.filter(({ name }) => nameKeyOf(wordsOf(name)[0] ?? '') === key);
    return found.length === 1 ? found[0] : undefined;
  }

  readonly #members = new Map<string, number | undefined>();

  #knownMember(text: string): number | undefined {
    if (!this.#members.has(text)) this.#members.set(text, this.#onTeam(text)?.id);
    return this.#members.get(text);
  }

  #member(text: string, line: number): number | null | undefined {
    const known = this.#knownMember(text);
    if (known || ANYONE.test(nameKeyOf(text))) return known ?? null;
    const answer = this.#ask('staff', text, line, (each) =>
      each === 'new' ? text.length <= 80 : each === 'anyone' || this.#team.some(({ id }) => id === each),
    );
    if (answer !== 'new') return typeof answer === 'string' ? null : answer;
    const key = nameKeyOf(text);
    const earlier = this.added.find(({ name }) => nameKeyOf(name) === key);
    if (!earlier) this.added.push({ id: -1 - this.added.length, name: text });
    return earlier?.id ?? -this.added.length;
  }

  /** The ids of the members that a cell lists, with null for anyone, or nothing while one of them is unknown. */
  members(text: string, line: number, services?: number): (number | null)[] | undefined {
    const isKnown = (name: string): boolean => this.#knownMember(name) !== undefined;
    const listed = splitList(text, isKnown);
    // Beside one service, an unknown "Rao, Anu" is one person.
    const names = services === 1 && !listed.some(isKnown) ? [text] : listed;
    const found = names.map((name) => this.#member(name, line));
    return found.every((member) => member !== undefined) ? found : undefined;
  }

  #choices(field: Field): (MovingInParts['choices'][number] & { name: string })[] {
    if (field === 'staff') return this.#team.map(({ id, name }) => ({ field, id, name, label: name }));
    return this.#menu.map(({ id, name, price, duration, audience }) => {
      const facts = [formatRupees(price), `${duration} min`, ...(audience === 'everyone' ? [] : [audience])];
      return { field, id, name, label: `${name} (${facts.join(', ')})` };
    });
  }

  report(): Pick<MovingInParts, 'unknown' | 'choices'> & { errors: ImportError[]; skipped: SkippedLine[] } {
    const unknown = [...this.#unknown.values()];
    const choices = [...new Set(unknown.map(({ field }) => field))].flatMap((field) => this.#choices(field));
    const stemsOf = (name: string): string[] => wordsOf(name).map((word) => word.slice(0, 3));
    const known = choices.map((choice) => ({ ...choice, stems: stemsOf(choice.name) }));
    for (const each of unknown.slice(0, MOST_GUESSED)) {
      const own = stemsOf(each.text);
      each.likely = known
        .map(({ id, field, stems }) => ({
          id,
          shared: field === each.field ? own.filter((stem) => stems.includes(stem)).length : 0,
        }))
        .filter(({ shared }) => shared > 0)
        .sort((a, b) => b.shared - a.shared)
        .slice(0, 5)
        .map(({ id }) => id);
    }

    const errors = unknown
      .filter(({ answered }) => !answered)
      .map(({ field, text, lines }) => {
        const isShared = field === 'service' && this.#services.has(nameKeyOf(text));
        const cause =
          field === 'staff'
            ? 'names no one member of the team'
            : isShared
              ? 'is the name of several services'
              : 'is not on the menu';
        return fileError(
          lines[0] ?? 1,
          `${quoted(text)} ${cause}. Choose ${field === 'staff' ? 'who' : 'which'} it is`,
          ['matches'],
        );
      });
    const skipped = [...this.#unknown]
      .filter(([key, { answered }]) => answered && this.#answers.get(key) === 'skip')
      .flatMap(([, { text, lines }]) =>
        lines.map((line) => ({ line, part: 0, text, message: 'Left out for this service', can_keep: false })),
      );
    return {
      unknown,
      errors,
      skipped,
      choices: choices.map(({ field, id, label }) => ({ field, id, label })),
    };
  }
}
