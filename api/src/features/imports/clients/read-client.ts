import {
  type ClientImportField,
  clientFields,
  type FieldErrors,
  type ImportedClient,
  updateSalonClient,
  westernDigits,
} from '@nikhaar/contract';
import * as z from 'zod/mini';
import { keyOf } from '../../../platform/db/key';
import { displayPhone, isLandline, readPhone } from '../../../platform/phone';
import { checkFields, quoted } from '../check-fields';
import type { Outcome, Reader, RowPlace, Settings, Values } from '../import-kind';
import { readCards } from './client-cards';
import { readClientDates } from './client-dates';
import { readList } from './client-list';
import { effectOf, given, HEADERS, mapOthers, readTable } from './client-table';

type Fields = Omit<ImportedClient, Exclude<keyof RowPlace, 'remark'>>;

/** Many columns, or a merged record's export, can make longer notes than a new client's form takes. */
const IMPORTED_FIELDS = z.extend(clientFields, { notes: updateSalonClient.body.shape.notes });

// Excel shows a long number as 9.19877E+11 and saves only that. Opened again, it becomes 919877000000.
const DESTROYED = /^\d([.,]\d+)?e\+?\d+$|^91\d{4}0{6}$/i;
/** A phone in a cell that is formatted as an amount: 9,87,65,43,210. */
const GROUPED = /^\d{1,3}(,\d{2,3}){3,}(\.00)?$/;

/** Whose number it is, or of what kind: `98765 43210 (husband)`. */
const REMARK = /(?<=\p{Nd}) ?(?:- )?\(?(\p{L}[\p{L}\p{M}' ]{2,30})\)?$/u;

export function fieldOfCell(cell: string): ClientImportField | undefined {
  if (/^[^\s@]+@[^\s@]+$/.test(cell)) return 'email';
  return /^[\p{Nd} ()+.E-]{10,24}$/u.test(cell) && !/^\d\d[-.]\d\d[-.]\d{4}$|^\d{4}-\d\d-\d\d$/.test(cell)
    ? 'phone'
    : undefined;
}

function listed(text: string, gaps: RegExp): string[] {
  return text.split(gaps).flatMap((part) => given(part.trim()) || []);
}

/** A cell may hold several numbers. The first whole mobile, or else landline, is the client's, and the others go into the notes. */
export function readPhones(text: string, found: FieldErrors): { phone: string | null; others: string[] } {
  const gaps = /[,;\n&|]|:::|\/(?!a)| or |(?<=\d{10}) (?=\+?\d{10})/i;
  const typed = listed(
    GROUPED.test(text) ? text.replaceAll(',', '') : text,
    DESTROYED.test(text) ? /\n/ : gaps,
  ).map((part) => part.replace(/^'|\.00?$/g, ''));
  const isDestroyed = (part: string): boolean => DESTROYED.test(westernDigits(part));
  const numbers = typed.map((part) => (isDestroyed(part) ? undefined : readPhone(part.replace(REMARK, ''))));
  const whole = numbers.filter((number) => number !== undefined);
  const phone = (whole.length > 1 && whole.find((number) => !isLandline(number))) || (whole[0] ?? null);

  const destroyed = typed.find(isDestroyed);
  if (destroyed && (!phone || destroyed === typed[0])) {
    found.phone = `The spreadsheet shortened this phone number to ${destroyed}, and its last digits are lost. Type the full number`;
  } else if (typed.length > 0 && !phone) {
    found.phone = `${quoted(text)} is not a phone number, like 98765 43210 or 022 2345 6789`;
  }
  const others = typed.flatMap((part, at) => {
    const number = numbers[at];
    if (!number) return [`Other phone: ${part}`];
    const remark = REMARK.exec(part)?.[1];
    if (number === phone) return remark ? [`Phone: ${remark}`] : [];
    return [`Other phone: ${displayPhone(number)}${remark ? ` (${remark})` : ''}`];
  });
  return { phone, others: [...new Set(others)] };
}

/** A list may have the whole name in one column and its parts in others. */
export function fullName({ name = '', middle_name, last_name }: Values): string {
  const parts = [given(middle_name), given(last_name)].filter(Boolean);
  const isNew = (part: string): boolean => !`${keyOf(name)} `.includes(` ${keyOf(part)} `);
  return [name, ...parts.filter(isNew)].join(' ').trim();
}

function readEntry(values: Values, settings: Settings): Outcome<Fields> {
  const found: FieldErrors = {};
  const name = fullName(values);
  if (!name) found.name = 'The name is missing';
  const { phone, others } = readPhones(values.phone ?? '', found);
  const [first = '', ...otherEmails] = new Set(
    listed(values.email ?? '', /[,;\n]|:::|(?<=@\S{3,80})[\s/]+(?=\S{1,80}@)/),
  );

  const { notes: unread, ...dates } = readClientDates(values, settings);
  const lines = [values.notes, ...unread, ...others, ...otherEmails.map((other) => `Other email: ${other}`)];
  const checked = checkFields(
    IMPORTED_FIELDS,
    { name, email: first, notes: lines.filter(Boolean).join('\n') },
    found,
  );
  if ('problems' in checked) return checked;
  const { email = null, notes = null } = checked.fields;
  const phone_display = phone && displayPhone(phone);
  const old_id = given(values.client_id).slice(0, 40) || null;
  return { fields: { name: checked.fields.name, phone, phone_display, email, notes, ...dates, old_id } };
}

export const CLIENT_READER: Reader<Fields> = {
  headers: HEADERS,
  mapOthers,
  effectOf,
  required: ['name'],
  dateFields: ['birthday', 'last_visit'],
  fieldOfCell,
  readTable,
  readLines: readList,
  readCards,
  nothingFound: 'No line has a name',
  readEntry,
};
