import {
  type ClientImportField,
  clientFields,
  type FieldErrors,
  type ImportedClient,
  westernDigits,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { insertMany } from '../../db/insert-many';
import { keyOf } from '../../db/key';
import { ClientRow } from '../../db/models/client';
import type { SalonRow } from '../../db/models/salon';
import { displayPhone, readPhone } from '../../phone';
import { identityKeyOf } from '../clients/find-client';
import { checkFields, quoted } from './check-fields';
import type { TableRow } from './files/table';
import type { Entries, Entry, ImportKind, Outcome } from './import-kind';

const HEADERS: Record<ClientImportField, string[]> = {
  name: 'fullname clientname customername nameclient namecustomer guestname contactname name firstname givenname client customer guest नाम'.split(
    ' ',
  ),
  last_name: 'lastname surname familyname उपनाम'.split(' '),
  phone:
    'mobile mobilephone mob cell cellphone whatsapp phone ph telephone tel contact customermobile customerphone clientmobile clientphone phone1value मोबाइल मोबाइलनंबर फोन'.split(
      ' ',
    ),
  email: 'email emailid emailaddress mail mailid email1value ईमेल'.split(' '),
  notes: 'notes note remarks remark comments comment'.split(' '),
};

const PLACEHOLDER = /^([-–—._\s0]*|n\.?\/?a\.?|nil|none|null|no|not (available|given))$/i;
const PHONE_IN_TEXT = /[+(]?\p{Nd}[\p{Nd} ()+-]{7,20}\p{Nd}/u;
const EMAIL_IN_TEXT = /[\w.+-]{1,64}@[\w.-]+/;
// Excel shows a long number as 9.19877E+11 and saves only that. Opened again, it becomes 919877000000.
const DESTROYED = /^\d([.,]\d+)?e\+?\d+$|^91\d{4}0{6}$/i;

function fieldOfCell(cell: string): ClientImportField | undefined {
  if (/^[^\s@]+@[^\s@]+$/.test(cell)) return 'email';
  return /^[\p{Nd} ()+.E-]{10,24}$/u.test(cell) ? 'phone' : undefined;
}

/** Reads lines such as `Asha Rao - 98765 43210`. */
function readLines(lines: TableRow[]): Entries {
  const entries = lines.map(({ line, cells }) => {
    const text = cells
      .join(' ')
      .slice(0, 500)
      .replace(/^\d{1,5}[.)] /, '');
    const [email = ''] = EMAIL_IN_TEXT.exec(text) ?? [];
    const [phone = ''] = PHONE_IN_TEXT.exec(text.replace(email, '')) ?? [];
    const name = text
      .replace(email, '')
      .replace(phone, '')
      .replace(/^[-–•*\s,;:|]+|[-–\s,;:|<>]+$/g, '');
    const doubt = /\p{Nd}{5}/u.test(name) ? 'The phone number on this line is not complete' : undefined;
    return { line, values: { name, phone, email }, doubt };
  });
  return { entries, skipped: [] };
}

function given(text = ''): string {
  return PLACEHOLDER.test(text) ? '' : text;
}

/** A cell may hold several numbers. The first is the client's, and the others go into the notes. */
function readPhones(text: string, found: FieldErrors): { phone: string | null; others: string[] } {
  const typed = DESTROYED.test(text)
    ? [text]
    : text.split(/[,;\n]|:::|\/(?!a)/i, 5).map((part) => given(part.trim()));
  const [first, ...rest] = typed.filter(Boolean).map((part) => part.replace(/^'|\.0$/g, ''));
  if (!first) return { phone: null, others: [] };

  const phone = readPhone(first) ?? null;
  if (DESTROYED.test(westernDigits(first))) {
    found.phone = `The spreadsheet shortened this phone number to ${first}, and its last digits are lost. Type the full number`;
  } else if (!phone) {
    found.phone = `${quoted(text)} is not a phone number, like 98765 43210 or 022 2345 6789`;
  }
  const others = rest.map((other) => readPhone(other) ?? other).filter((other) => other !== phone);
  return { phone, others: others.map((other) => `Other phone: ${displayPhone(other)}`) };
}

function fullName(name: string, lastName: string): string {
  return keyOf(name).endsWith(` ${keyOf(lastName)}`) ? name : `${name} ${lastName}`.trim();
}

function readEntry({ line, values }: Entry): Outcome<ImportedClient> {
  const found: FieldErrors = {};
  const name = values.last_name ? fullName(values.name ?? '', given(values.last_name)) : values.name;
  if (!name) found.name = 'The name is missing';
  const { phone, others } = readPhones(values.phone ?? '', found);

  const input = { name, email: given(values.email), notes: [values.notes ?? '', ...others].join('\n') };
  const checked = checkFields(clientFields, input, found);
  if ('problems' in checked) return checked;
  const { email = null, notes = null } = checked.fields;
  return { row: { line, known: false, name: checked.fields.name, phone, email, notes } };
}

async function markKnown(db: Knex, salon: SalonRow, rows: ImportedClient[]): Promise<undefined> {
  const stored = await db<ClientRow>(ClientRow.tableName).where('salon_id', salon.id).select('name', 'phone');
  const identities = new Set(stored.map(identityKeyOf));
  for (const row of rows) row.known = identities.has(identityKeyOf(row));
}

function store(trx: Knex, salon: SalonRow, rows: ImportedClient[], now: number): Promise<void> {
  const clients = rows.map(({ line: _line, known: _known, ...fields }) => ({
    ...fields,
    name_key: keyOf(fields.name),
    salon_id: salon.id,
    created_at: now,
  }));
  return insertMany(trx, ClientRow.tableName, clients);
}

export const CLIENTS: ImportKind<ImportedClient> = {
  headers: HEADERS,
  required: ['name'],
  fieldOfCell,
  readLines,
  readEntry,
  identityOf: identityKeyOf,
  markKnown,
  store,
};
