import {
  type ClientImportField,
  type ImportedClient,
  type ImportedService,
  importClients,
  importServices,
  paths,
  type ServiceImportField,
} from '@nikhaar/contract';
import { formatDuration, formatPrice } from '@nikhaar/shared-ui';

export type KindId = 'services' | 'clients';
export type ImportField = ServiceImportField | ClientImportField;
export type ImportedRow = ImportedService | ImportedClient;

/** What differs between importing services and importing clients. */
export interface Kind {
  id: KindId;
  label: string;
  noun: string;
  call: typeof importServices | typeof importClients;
  listPath: string;
  fields: Partial<Record<ImportField, string>>;
  pasteLabel: string;
  example: string;
  fileLabel: string;
  fileTypes: string;
  fileHint: string;
  knownLabel: string;
}

const TABLES = '.xlsx,.csv,.tsv,.txt,text/csv,text/comma-separated-values,text/plain';

export const KINDS: Record<KindId, Kind> = {
  services: {
    id: 'services',
    label: 'Services',
    noun: 'service',
    call: importServices,
    listPath: paths.ownerServices,
    fields: {
      name: 'Name',
      price: 'Price',
      duration: 'Duration',
      category: 'Category',
      audience: 'For',
      cleanup_minutes: 'Clean-up time',
      description: 'Description',
    },
    pasteLabel: 'Paste your rate card',
    example:
      'HAIRCUT\nHaircut & Styling ..... 500/- (1 hr)\n\nMAKEUP\nBridal Makeup ₹15,000 onwards, 2.5 hrs',
    fileLabel: 'Or use an Excel or CSV file',
    fileTypes: TABLES,
    fileHint: 'One service to a row, with its name, price and duration.',
    knownLabel: 'Already on the menu',
  },
  clients: {
    id: 'clients',
    label: 'Clients',
    noun: 'client',
    call: importClients,
    listPath: paths.ownerClients,
    fields: {
      name: 'Name',
      middle_name: 'Middle name',
      last_name: 'Last name',
      phone: 'Phone',
      email: 'Email',
      notes: 'Notes',
    },
    pasteLabel: 'Paste your client list',
    example: 'Asha Rao 98765 43210\nMeera Rao 098765-43210 meera@example.com',
    fileLabel: 'Or use an Excel, CSV or contacts file',
    fileTypes: `${TABLES},.vcf,text/vcard,text/x-vcard`,
    fileHint: 'One client to a row, or the .vcf file that your phone’s contacts export.',
    knownLabel: 'Already a client',
  },
};

/** What a row shows beside its name. */
export function factsOf(row: ImportedRow): string[] {
  if (!('price' in row)) return [row.phone_display ?? 'No phone', row.email ?? ''];
  const category = row.audience === 'everyone' ? row.category : `${row.category}, for ${row.audience}`;
  return [formatPrice(row.price, row.price_from), formatDuration(row.duration), category];
}

/** The start of a row's notes or description, on one line. */
export function wordsOf(row: ImportedRow): string {
  const words = (('price' in row ? row.description : row.notes) ?? '').replaceAll('\n', ' · ');
  return words.length > 200 ? `${words.slice(0, 200)}…` : words;
}

/** A row as text by field, in the form that the import reads. */
export function valuesOf(row: ImportedRow): Record<string, string> {
  if (!('price' in row)) {
    return { name: row.name, phone: row.phone_display ?? '', email: row.email ?? '', notes: row.notes ?? '' };
  }
  return {
    name: row.name,
    price: row.price_from ? `from ${row.price}` : String(row.price),
    duration: formatDuration(row.duration),
    category: row.category,
    audience: row.audience,
    description: row.description ?? '',
  };
}
