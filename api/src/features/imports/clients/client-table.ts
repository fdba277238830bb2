import { type ClientImportField, READ_AS_BALANCES } from '@nikhaar/contract';
import { KIND_HEADERS } from '../balances/kind-headers';
import { headerKey } from '../files/columns';
import type { Mapping, Table } from '../files/table';
import { type Cell, joinCells, tableEntries } from '../files/table-entries';
import type { Entry, Values } from '../import-kind';

export const HEADERS: Record<ClientImportField, string[]> = {
  name: 'fullname clientname customername nameclient namecustomer guestname contactname partyname membername displayname name firstname givenname client customer guest party नाम नाव ग्राहक ग्राहककानाम'.split(
    ' ',
  ),
  middle_name: 'middlename additionalname'.split(' '),
  last_name: 'lastname surname familyname उपनाम आडनाव'.split(' '),
  phone:
    'mobile mobilephone mob cell cellphone whatsapp phone ph telephone tel contact customermobile customerphone clientmobile clientphone phone1value मोबाइल मोबाइलनंबर फोन'.split(
      ' ',
    ),
  email: 'email emailid emailaddress mail mailid email1value ईमेल'.split(' '),
  birthday: 'birthday dob datebirth birthdate bday born जन्मदिन जन्मतिथि जन्मतारीख वाढदिवस'.split(' '),
  last_visit:
    'lastvisit lastvisitdate datelastvisit lastvisited lastvisitedon lastvisiton lastseen lastappointment lastappointmentdate lastservicedate lastbilldate'.split(
      ' ',
    ),
  client_id: 'clientid customerid guestid clientcode customercode guestcode'.split(' '),
  notes: 'notes note remarks remark comments comment memo'.split(' '),
};

/** Further columns, by a word in their headers. The first that fits decides. */
const OTHERS: [header: RegExp, field: ClientImportField | null][] = [
  [
    /(phone|mail|address|event)\d*(type|label|displayname)$|phonetic|fax|marketing|consent|subscri|accepts|opt(in|out)|verified|code$/,
    null,
  ],
  [/e?mail(?!ing)|ईमेल/, 'email'],
  [
    /phone|mob|^cell|whatsapp|^(alt|other|second).*(contact|number)|^contact\d?$|^alt(ernate)?$|^number$|landline|मोबा[इई]ल|फ़?ोन|संपर्क/,
    'phone',
  ],
  [
    /note|remark|comment|memo|alert|allerg|medical|prefer|formula|shade|skin|hair|birth|^dob$|bday|anniv|^event\d|gender|^sex$|address|street|area|locality|city|nickname|balance|जन्म|पता|पत्ता|टिप्पणी|शेरा/,
    'notes',
  ],
];

const BALANCES = new Set(Object.values(KIND_HEADERS).flat());

export function mapOthers(header: string[], mapping: Mapping): Mapping {
  const keys = header.map(headerKey);
  return mapping.map((field, column) => {
    const key = keys[column] ?? '';
    // As a note, a balance would still be there after it was spent.
    if (BALANCES.has(key)) return field;
    // Google gives an address whole, and again in pieces.
    const isPiece = /^address\d(?!formatted)/.test(key) && keys.includes(`${key.slice(0, 8)}formatted`);
    return field ?? (isPiece ? null : (OTHERS.find(([words]) => words.test(key))?.[1] ?? null));
  });
}

const PLACEHOLDER =
  /^([-–—._\s0/]*|n\.?\/?a\.?|nil|none|null|no( ?(phone|mobile|number|e?-?mail))?|not (available|given))$/i;

export function given(text = ''): string {
  return PLACEHOLDER.test(text) ? '' : text;
}

const COUNTRY_CODE = /^(mobile|phone)?(country|isd|dial(l?ing)?)code$/;

export function effectOf(header: string): string | undefined {
  if (BALANCES.has(headerKey(header))) return READ_AS_BALANCES;
  return COUNTRY_CODE.test(headerKey(header)) ? 'Completes the phone' : undefined;
}

/** Without its country's code, a foreign number of ten digits would pass for an Indian one. */
function withCountry(phone: string, code = ''): string {
  const digits = /^\+?(?!91$)([1-9]\d{0,2})$/.exec(code)?.[1];
  return digits && /^(?!00)[\d(]/.test(given(phone)) ? `+${digits} ${phone}` : phone;
}

export function readTable(table: Table): Entry[] {
  const keys = table.header?.cells.map(headerKey) ?? [];
  // The number that messages go to comes first.
  const rankOf = ({ field, column }: Cell): number =>
    Number(field === 'phone' && !/mob|cell|whatsapp|primary|phone1|मोबा/.test(keys[column] ?? '')) +
    Number(field === 'phone' && /^(alt|other|second)/.test(keys[column] ?? ''));

  /** A note says which column it came from, unless that was just "Notes". */
  function labelled(cell: Cell): Cell {
    if (cell.field !== 'notes' || !cell.header || HEADERS.notes.includes(keys[cell.column] ?? ''))
      return cell;
    const isBlank = /^[-–—._\s0/]*$/.test(cell.text);
    return { ...cell, text: isBlank ? '' : `${cell.header.slice(0, 80)}: ${cell.text}` };
  }

  const countryColumn = keys.findIndex((key) => COUNTRY_CODE.test(key));
  return tableEntries(table, (cells, row): Values[] => {
    const read = cells.map(labelled).filter(({ text }) => text);
    read.sort((a, b) => rankOf(a) - rankOf(b));
    const phone = read.find(({ field }) => field === 'phone');
    if (phone) phone.text = withCountry(phone.text, row.cells[countryColumn]);
    return read.length > 0 ? [joinCells(read, (field) => (field === 'notes' ? '\n' : ', '))] : [];
  });
}
