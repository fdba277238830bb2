// The columns that say whose a booking or a balance is.
import { type FieldErrors, tidyLine } from '@nikhaar/contract';
import { hashOf } from '../../../platform/hash';
import { lostLetters } from '../check-fields';
import { given, HEADERS } from '../clients/client-table';
import { fullName, readPhones } from '../clients/read-client';
import type { RowPlace, Values } from '../import-kind';

export const words = (list: string): string[] => list.split(' ');

/** In these files "Member" may be one of the team, and "Name" alone is the last resort. */
export const WHOSE_HEADERS = {
  name: [
    ...HEADERS.name.filter((name) => name !== 'membername'),
    ...words('bookedfor recipient recipientname holder cardholder issuedto ledger ledgername particulars'),
  ],
  last_name: HEADERS.last_name,
  phone: [...HEADERS.phone, ...words('guestmobile guestphone customercontact clientcontact number')],
  client_id: HEADERS.client_id,
};

export interface Whose {
  name: string;
  phone: string | null;
  /** What the old system called them. */
  old_id: string | null;
}

/** A booking or balance as the file has it. */
export interface MovedLine extends Whose, RowPlace {
  /** Of the line before any correction, so that the same file is known again without the corrections. */
  line_hash: string;
}

const PHONE_IN_NAME = /[-\s,(]*(\+?\d[\d -]{8,16}\d)\)?$/;

export function readWhose(values: Values, found: FieldErrors): Whose {
  const typed = tidyLine(fullName(values)).slice(0, 200);
  const [tail = '', number = ''] = (!given(values.phone) && PHONE_IN_NAME.exec(typed)) || [];
  const own = typed.slice(0, typed.length - tail.length);
  // Elsewhere "Nil" means nothing, but it is also a name.
  const name = /^nil$/i.test(own) ? own : given(own);
  if (name.length > 80) found.name = 'Name must be at most 80 characters';
  Object.assign(found, lostLetters(name));
  const { phone } = readPhones(number || (values.phone ?? ''), found);
  return { name, phone, old_id: given(values.client_id).slice(0, 40) || null };
}

export function hashOfLine(original: Values): string {
  return hashOf(JSON.stringify(Object.entries(original).sort()));
}

/** Text of one line that is no longer than `most`, or null. */
export function readWords(
  text: string | undefined,
  field: string,
  most: number,
  found: FieldErrors,
): string | null {
  const line = tidyLine(given(text));
  if (line.length > most) found[field] = `The ${field} must be at most ${most} characters`;
  return line || null;
}
