// GSTR-1's tables, with the columns of the offline tool's CSV templates. Its Excel template puts Rate elsewhere in b2cs and hsn.
import { formatDate, type Gstr1File, stateOfGstin } from '@nikhaar/contract';
import { type Columns, csvOf } from '../../platform/csv';
import { inTurns } from '../../platform/db/batches';
import { groupBy } from '../../platform/group-by';
import { inRupees, type RateTotal, totalsByRate } from './books';
import { type Document, isTaxed, type Line, sumsOf } from './documents';

interface Table {
  rowCount: number;
  csv: () => Promise<Buffer>;
}

function table<Row>(rows: readonly Row[], columns: Columns<Row>): Table {
  return { rowCount: rows.length, csv: () => csvOf(inTurns(rows), columns, { isForPortal: true }) };
}

const blank = (): null => null;
const zero = (): number => 0;

interface AtRate {
  rate: number;
  taxable: number;
}

/** Lines at 0% have a table of their own, and a rate with no value has no row. */
function byRate(lines: readonly Line[]): AtRate[] {
  const charged = lines.filter(({ gst_rate }) => gst_rate);
  return [...groupBy(charged, ({ gst_rate }) => Number(gst_rate))]
    .map(([rate, alike]) => ({ rate, taxable: inRupees(sumsOf(alike).taxable_paise) }))
    .filter(({ taxable }) => taxable !== 0)
    .sort((a, b) => a.rate - b.rate);
}

type DocumentRow = Document & AtRate;

const rowsOf = (documents: Document[]): DocumentRow[] =>
  documents.flatMap((document) => byRate(document.lines).map((part) => ({ ...document, ...part })));

const linesOf = (documents: Document[]): Line[] => documents.flatMap(({ lines }) => lines);

/** `07-Aug-2026` */
function dateOf({ created_at }: Document): string {
  return formatDate(created_at).replaceAll(' ', '-').replace(/^\d-/, '0$&');
}

const RECIPIENT: Columns<Document> = {
  'GSTIN/UIN of Recipient': ({ buyer }) => buyer?.gstin ?? null,
  'Receiver Name': ({ buyer, client_name }) => buyer?.name ?? client_name,
};

function invoiceTable(invoices: Document[], place: string): Table {
  return table(rowsOf(invoices), {
    ...RECIPIENT,
    'Invoice Number': ({ number }) => number,
    'Invoice date': dateOf,
    'Invoice Value': ({ lines }) => sumsOf(lines).total,
    'Place Of Supply': () => place,
    'Reverse Charge': () => 'N',
    'Applicable % of Tax Rate': blank,
    'Invoice Type': () => 'Regular B2B',
    'E-Commerce GSTIN': blank,
    Rate: ({ rate }) => rate,
    'Taxable Value': ({ taxable }) => taxable,
    'Cess Amount': zero,
  });
}

/** A note's type gives its sign, so its amounts are positive. */
function noteTable(notes: Document[], place: string): Table {
  return table(rowsOf(notes), {
    ...RECIPIENT,
    'Note Number': ({ number }) => number,
    'Note Date': dateOf,
    'Note Type': () => 'C',
    'Place Of Supply': () => place,
    'Reverse Charge': () => 'N',
    'Note Supply Type': () => 'Regular B2B',
    'Note Value': ({ lines }) => -sumsOf(lines).total,
    'Applicable % of Tax Rate': blank,
    Rate: ({ rate }) => rate,
    'Taxable Value': ({ taxable }) => -taxable,
    'Cess Amount': zero,
  });
}

function consumerTable(documents: Document[], place: string): Table {
  return table(byRate(linesOf(documents)), {
    Type: () => 'OE',
    'Place Of Supply': () => place,
    Rate: ({ rate }) => rate,
    'Applicable % of Tax Rate': blank,
    'Taxable Value': ({ taxable }) => taxable,
    'Cess Amount': zero,
    'E-Commerce GSTIN': blank,
  });
}

function nilTable(toBusinesses: Document[], toConsumers: Document[]): Table {
  const rows = Object.entries({ registered: toBusinesses, unregistered: toConsumers }).map(
    ([who, documents]) => ({
      who,
      value: sumsOf(linesOf(documents).filter(({ gst_rate }) => gst_rate === 0)).total,
    }),
  );
  return table(
    rows.filter(({ value }) => value !== 0),
    {
      Description: ({ who }) => `Intra-State supplies to ${who} persons`,
      'Nil Rated Supplies': ({ value }) => value,
      'Exempted(other than nil rated/non GST supply)': zero,
      'Non-GST Supplies': zero,
    },
  );
}

const HSN_COLUMNS: Columns<RateTotal> = {
  HSN: ({ tax_code }) => tax_code,
  Description: ({ uncoded }) => uncoded,
  UQC: ({ isGoods }) => (isGoods ? 'NOS-NUMBERS' : 'NA'),
  'Total Quantity': ({ quantity }) => quantity,
  'Total Value': ({ total }) => total,
  'Taxable Value': ({ taxable_paise }) => inRupees(taxable_paise),
  'Integrated Tax Amount': zero,
  'Central Tax Amount': ({ cgst_paise }) => inRupees(cgst_paise),
  'State/UT Tax Amount': ({ sgst_paise }) => inRupees(sgst_paise),
  'Cess Amount': zero,
  Rate: ({ gst_rate }) => gst_rate,
};

function hsnTable(documents: Document[]): Table {
  const taxed = documents.map((document) => ({ ...document, lines: document.lines.filter(isTaxed) }));
  return table(totalsByRate(taxed), HSN_COLUMNS);
}

type Run = { first: Document; last: Document; count: number; cancelled: number };

/** A series can have gaps here, where a salon changed its scheme or its GSTIN and kept its prefix. */
function seriesTable(documents: Document[]): Table {
  const runs: Run[] = [];
  for (const series of groupBy(documents, (each) => `${Boolean(each.against)} ${each.series}`).values()) {
    let run: Run | undefined;
    for (const document of series.toSorted((a, b) => Number(a.serial) - Number(b.serial))) {
      if (run?.last.serial !== Number(document.serial) - 1) {
        run = { first: document, last: document, count: 0, cancelled: 0 };
        runs.push(run);
      }
      run.last = document;
      run.count++;
      if (document.isCancelled) run.cancelled++;
    }
  }
  return table(runs, {
    'Nature of Document': ({ first }) => (first.against ? 'Credit Note' : 'Invoices for outward supply'),
    'Sr. No. From': ({ first }) => first.number,
    'Sr. No. To': ({ last }) => last.number,
    'Total Number': ({ count }) => count,
    Cancelled: ({ cancelled }) => cancelled,
  });
}

/** The GSTINs that have a return to file for these documents. */
export function gstinsIn(documents: Document[]): string[] {
  return [
    ...new Set(documents.flatMap(({ scheme, gstin }) => (scheme === 'regular' && gstin ? [gstin] : []))),
  ];
}

/** One GSTIN's return. A salon supplies over its counter, so the place is its own state for every buyer. */
export function gstr1Of(documents: Document[], gstin: string): Record<Gstr1File, Table> {
  const own = documents.filter((each) => each.scheme === 'regular' && each.gstin === gstin);
  const toBusinesses = own.filter(({ buyer }) => buyer?.gstin);
  const toConsumers = own.filter(({ buyer }) => !buyer?.gstin);
  const place = stateOfGstin(gstin);
  const [invoices, notes] = [
    toBusinesses.filter((each) => !each.against),
    toBusinesses.filter((each) => each.against),
  ];
  return {
    b2b: invoiceTable(invoices, place),
    b2cs: consumerTable(toConsumers, place),
    cdnr: noteTable(notes, place),
    exemp: nilTable(toBusinesses, toConsumers),
    'hsn-b2b': hsnTable(toBusinesses),
    'hsn-b2c': hsnTable(toConsumers),
    docs: seriesTable(own),
  };
}
