import {
  type ImportError,
  type ImportedClient,
  type ImportOptions,
  type ImportReport,
  MAX_CLIENT_NOTES,
  type Namesake,
  type SkippedLine,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inTurns } from '../../../platform/db/batches';
import { displayPhone } from '../../../platform/phone';
import { otherPhonesIn, type SalonRow } from '../../salon';
import type { Plan } from '../import-kind';
import { repeatOf } from '../repeats';
import { byLine } from '../report';
import { DETAILS, type Details, detailsOf, joined, type Person } from './people';
import { storeClients, storedPeople } from './stored-clients';

/** How a remark names what a row adds. */
const ADDED: Record<(typeof DETAILS)[number], string> = {
  ...{ phone: 'phone', email: 'email', notes: 'notes' },
  ...{ birthday: 'birthday', birth_year: 'birthday', visited_before_on: 'last visit', old_id: 'client ID' },
};

function summaryOf({ phone, email, notes }: Details): string {
  return [phone ? displayPhone(phone) : 'No phone', email, notes?.slice(0, 80).replaceAll('\n', ', ')]
    .filter(Boolean)
    .join(' · ');
}

function question(row: ImportedClient, namesakes: Person[], answer: string | null | undefined): Namesake {
  return {
    line: row.line,
    name: row.name,
    details: summaryOf(row),
    matches: namesakes.map((person) => ({
      key: person.key,
      line: person.id ? null : (person.row?.line ?? null),
      details: summaryOf(person),
    })),
    answered: answer === null || namesakes.some(({ key }) => key === answer),
  };
}

function tooLong({ line, part, name, notes }: ImportedClient): ImportError {
  const most = MAX_CLIENT_NOTES.toLocaleString('en-IN');
  const message = `With the notes that ${name} has already, these come to more than ${most} characters. Shorten them`;
  return { line, part, message, fields: ['notes'], values: { name, notes: notes ?? '' } };
}

/** Adds a row to the person it is. Returns false, and adds nothing, if their notes would not fit. */
function addTo(person: Person, row: ImportedClient): boolean {
  const details = joined(person, row);
  if ((details.notes?.length ?? 0) > MAX_CLIENT_NOTES && details.notes !== person.notes) return false;
  for (const field of DETAILS) if (details[field] !== person[field]) person.changed.add(field);
  Object.assign(person, details);

  const known = person.id !== undefined;
  const gains = new Set(
    DETAILS.filter((field) => known && person.changed.has(field)).map((field) => ADDED[field]),
  );
  const remark =
    [gains.size > 0 && `Adds ${[...gains].join(' and ')}`, row.remark].filter(Boolean).join('. ') || null;
  // The row shows what the file says of them, which for a stored client is not all that is known.
  person.row = Object.assign(person.row ?? { ...row }, person.row && joined(person.row, row), {
    known,
    phone_display: person.row?.phone_display ?? row.phone_display,
    remark,
  });
  return true;
}

/** A namesake about whom the owner has not answered stays a separate client, which loses nothing. */
export async function planClients(
  db: Knex,
  salon: SalonRow,
  read: ImportReport<ImportedClient>,
  options: ImportOptions,
  lastId?: number,
): Promise<Plan<ImportedClient>> {
  const people = await storedPeople(db, salon, lastId);
  const answers = new Map(options.namesakes?.map(({ line, same_as }) => [line, same_as]));
  const met: Person[] = [];
  const namesakes: Namesake[] = [];
  const repeats: SkippedLine[] = [];
  const errors: ImportError[] = [];

  function personOf(row: ImportedClient): Person {
    const found = people.find(row);
    if ('same' in found) return found.same;

    const answer = answers.get(row.line);
    if (found.namesakes.length > 0) namesakes.push(question(row, found.namesakes, answer));
    const chosen = found.namesakes.find(({ key }) => key === answer);
    if (chosen) return chosen;

    const added: Person = { key: `line ${row.line}`, ...detailsOf(row), changed: new Set() };
    people.add(added);
    return added;
  }

  for await (const batch of inTurns(read.rows, 100)) {
    for (const row of batch) {
      const person = personOf(row);
      const first = person.row;
      if (!addTo(person, row)) {
        errors.push(tooLong(row));
        continue;
      }
      // Read from the notes, which is where an export and a corrected line have them too.
      for (const phone of otherPhonesIn(row.notes)) people.addOtherPhone(person, phone);
      if (first) repeats.push(repeatOf(row, first));
      else met.push(person);
    }
  }

  const added = met.filter(({ id }) => id === undefined);
  const updated = met.filter(({ id, changed }) => id !== undefined && changed.size > 0);
  return {
    report: {
      ...read,
      rows: met.flatMap(({ row }) => row ?? []),
      namesakes,
      errors: byLine(read.errors, errors),
      skipped: byLine(read.skipped, repeats),
      new_count: added.length,
      updated_count: updated.length,
    },
    store: (trx, now) => storeClients(trx, salon, { added, updated, met }, now),
  };
}
