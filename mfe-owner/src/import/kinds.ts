import {
  type BalanceImportField,
  type BookingImportField,
  type ClientImportField,
  type ImportedBalance,
  type ImportedBooking,
  type ImportedClient,
  type ImportedProduct,
  type ImportedService,
  type ImportReport,
  importBalances,
  importBookings,
  importClients,
  importProducts,
  importServices,
  type MovingInParts,
  type ProductImportField,
  paths,
  type ServiceImportField,
} from '@nikhaar/contract';

export type KindId = 'services' | 'clients' | 'products' | 'balances' | 'bookings';
export type ImportField =
  ServiceImportField | ClientImportField | ProductImportField | BalanceImportField | BookingImportField;
export type ImportedRow =
  ImportedService | ImportedClient | ImportedProduct | ImportedBalance | ImportedBooking;
export type Report = ImportReport<ImportedRow> & Partial<MovingInParts>;

/** What differs between the steps of moving in. */
export interface Kind {
  id: KindId;
  label: string;
  noun: string;
  call:
    | typeof importServices
    | typeof importClients
    | typeof importProducts
    | typeof importBalances
    | typeof importBookings;
  /** What the step brings, and what it leaves alone. */
  intro: string;
  listPath: string;
  listLabel: string;
  fields: Partial<Record<ImportField, string>>;
  pasteLabel: string;
  example: string;
  fileLabel: string;
  fileTypes: string;
  fileHint: string;
  knownLabel: string;
}

const TABLES = '.xlsx,.zip,.csv,.tsv,.txt,text/csv,text/comma-separated-values,text/plain';

const WHOSE = { name: 'Name', last_name: 'Last name', phone: 'Phone', client_id: 'Client ID' };

/** In the order of moving in: balances and bookings name services and clients. */
export const KINDS: Record<KindId, Kind> = {
  services: {
    id: 'services',
    label: 'Services',
    noun: 'service',
    call: importServices,
    intro: 'Your menu comes first, since sittings and bookings name its services.',
    listPath: paths.ownerServices,
    listLabel: 'Services',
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
    intro: 'With their phones, notes, birthdays and last visits. Nobody gets a message.',
    listPath: paths.ownerClients,
    listLabel: 'Clients',
    fields: {
      name: 'Name',
      middle_name: 'Middle name',
      last_name: 'Last name',
      phone: 'Phone',
      email: 'Email',
      birthday: 'Birthday',
      last_visit: 'Last visit',
      client_id: 'Client ID',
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
    intro: 'What you sell over the counter, with its stock.',
    listPath: paths.products(),
    listLabel: 'Products',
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
  balances: {
    id: 'balances',
    label: 'Balances',
    noun: 'balance',
    call: importBalances,
    intro:
      'Wallets, sittings, memberships, dues and gift cards, as they stand today. No sale or tax is recorded.',
    listPath: paths.ownerClients,
    listLabel: 'Clients',
    fields: {
      ...WHOSE,
      kind: 'Kind',
      balance: 'What is left',
      wallet: 'Wallet balance',
      sittings: 'Sittings left',
      membership: 'Membership',
      due: 'Amount due',
      gift_card: 'Gift card balance',
      package: 'Package',
      service: 'Service',
      size: 'Out of',
      used: 'Used',
      paid: 'Price paid',
      percent_off: 'Per cent off',
      code: 'Gift card code',
      expires: 'Last day',
      shared_with: 'Shared with',
      status: 'Status',
      reference: 'Reference',
    },
    pasteLabel: 'Paste your balances, with their header',
    example: 'Client, Phone, Wallet, Sittings, Service, Due\nAsha Rao, 98765 43210, 3500, 4, Haircut, 200',
    fileLabel: 'Or use an Excel or CSV file',
    fileTypes: TABLES,
    fileHint: 'A client list with balance columns, or a report of packages, dues or gift cards.',
    knownLabel: 'Not added again',
  },
  bookings: {
    id: 'bookings',
    label: 'Bookings',
    noun: 'booking',
    call: importBookings,
    intro: 'Upcoming ones go into the diary, and past ones are skipped. Nobody gets a message.',
    listPath: paths.ownerVisits,
    listLabel: 'Appointments',
    fields: {
      ...WHOSE,
      date: 'Date',
      time: 'Time',
      end: 'End time',
      service: 'Service',
      staff: 'Team member',
      price: 'Price',
      duration: 'Duration',
      status: 'Status',
      source: 'Source',
      reference: 'Reference',
      notes: 'Notes',
    },
    pasteLabel: 'Paste your diary, with its header',
    example:
      'Date, Time, Client, Phone, Service, Staff\n25 Jan, 4.30 pm, Asha Rao, 98765 43210, Haircut, Meher',
    fileLabel: 'Or use an Excel or CSV file',
    fileTypes: TABLES,
    fileHint: 'One booking to a row, with its date (day first), time, client and service.',
    knownLabel: 'Already in the diary',
  },
};
