import {
  type ClientImportField,
  type ImportedClient,
  type ImportedProduct,
  type ImportedService,
  importClients,
  importProducts,
  importServices,
  type ProductImportField,
  paths,
  type ServiceImportField,
} from '@nikhaar/contract';
import { formatDuration, formatPrice, formatRupees } from '@nikhaar/shared-ui';

export type KindId = 'services' | 'clients' | 'products';
export type ImportField = ServiceImportField | ClientImportField | ProductImportField;
export type ImportedRow = ImportedService | ImportedClient | ImportedProduct;

/** What differs between importing services, clients and products. */
export interface Kind {
  id: KindId;
  label: string;
  noun: string;
  call: typeof importServices | typeof importClients | typeof importProducts;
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
  products: {
    id: 'products',
    label: 'Products',
    noun: 'product',
    call: importProducts,
    listPath: paths.products(),
    fields: {
      name: 'Name',
      price: 'Price',
      gst_rate: 'GST rate',
      hsn: 'HSN',
      barcode: 'Barcode',
      cost: 'Cost',
      stock: 'Stock',
      low_stock: 'Low at',
    },
    pasteLabel: 'Paste your price list',
    example: 'Argan Serum 100 ml - ₹590, 18%\nKeratin Shampoo 250 ml 420/- 5%',
    fileLabel: 'Or use an Excel or CSV file',
    fileTypes: TABLES,
    fileHint:
      'One product to a row, with its name and price, and any GST rate, HSN, barcode, cost and stock.',
    knownLabel: 'Already a product',
  },
};

/** What a row shows beside its name. */
export function factsOf(row: ImportedRow): string[] {
  if (!('price' in row)) return [row.phone_display ?? 'No phone', row.email ?? ''];
  if ('stock' in row) return [formatRupees(row.price), `${row.gst_rate}% GST`, `${row.stock} in stock`];
  const category = row.audience === 'everyone' ? row.category : `${row.category}, for ${row.audience}`;
  return [formatPrice(row.price, row.price_from), formatDuration(row.duration), category];
}

function detailsOf(row: ImportedRow): (string | false | null)[] {
  if (!('price' in row)) return [row.notes];
  const before = row.price_before_tax !== undefined && `₹${row.price_before_tax} before GST`;
  if (!('stock' in row)) return [before, row.description];
  const { hsn, barcode, cost } = row;
  return [before, hsn && `HSN ${hsn}`, barcode, cost !== null && `Cost ${formatRupees(cost)}`];
}

/** The start of a row's notes, description or codes, on one line. */
export function wordsOf(row: ImportedRow): string {
  const words = detailsOf(row).filter(Boolean).join('\n').replaceAll('\n', ' · ');
  return words.length > 200 ? `${words.slice(0, 200)}…` : words;
}

/** A row as text by field, in the form that the import reads. */
export function valuesOf(row: ImportedRow): Record<string, string> {
  if (!('price' in row)) {
    return { name: row.name, phone: row.phone_display ?? '', email: row.email ?? '', notes: row.notes ?? '' };
  }
  if ('stock' in row) {
    const { name, gst_rate, hsn, barcode, cost, stock, price_before_tax: before } = row;
    const price = before === undefined ? row.price : `${before} + GST`;
    const values = Object.entries({ name, price, gst_rate, hsn, barcode, cost, stock });
    return Object.fromEntries(values.map(([field, value]) => [field, String(value ?? '')]));
  }
  const price = row.price_before_tax ?? row.price;
  return {
    name: row.name,
    price: row.price_from ? `from ${price}` : String(price),
    duration: formatDuration(row.duration),
    category: row.category,
    audience: row.audience,
    description: row.description ?? '',
  };
}
