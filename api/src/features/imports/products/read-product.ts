import {
  type FieldErrors,
  GST_RATES,
  type ImportedProduct,
  type ImportOptions,
  importedProductFields,
  type ProductImportField,
  withTax,
} from '@nikhaar/contract';
import { checkFields, quoted } from '../check-fields';
import type { Outcome, Reader, RowPlace, Values } from '../import-kind';
import { plain, readPrice } from '../services/amounts';
import { effectOf, HEADERS, mapOthers, readPriceList, readTable } from './product-table';

type Fields = Omit<ImportedProduct, keyof RowPlace>;

const EMPTY = /^(-*|n\.?\/?a\.?|null)$/i;
const PLUS_TAX = / ?\+ ?(gst|tax)$/i;

/** An amount that may have paise, as a cost or a price before tax often has. */
function readAmount(text: string): number | undefined {
  const paise = /\.\d+(?=\D*$)/.exec(plain(text).replace(/^rs\./i, ''))?.[0] ?? '';
  const read = readPrice(paise ? plain(text).replace(/\.\d+(?=\D*$)/, '') : text);
  return read && !read.price_from ? read.price + Number(`0${paise}`) : undefined;
}

/** `18`, `18%`, `GST@18%`, `CGST 9%`, `Exempt`, and the 0.18 that a workbook stores for 18%. */
function readRate(typed: string): number | undefined {
  const text = plain(typed).toLowerCase();
  if (/^(exempt(ed)?|nil( rated)?)$/.test(text)) return 0;
  const [, half, digits, sign] =
    /^(?:([cs]gst)|i?gst)? ?@? ?(\d+(?:[.,]\d+)?) ?(%)?(?: ?gst)?$/.exec(text) ?? [];
  const figure = Number(digits?.replace(',', '.'));
  const rate = (figure < 1 && !sign ? Math.round(figure * 1000) / 10 : figure) * (half ? 2 : 1);
  return GST_RATES.find((each) => each === rate);
}

/** `12`, `12.000`, `12 Nos`, and Tally's `(-)3 pcs`. A weight or a volume is no count of pieces. */
function readPieces(typed: string): number | undefined {
  const [, minus, digits] =
    /^(-|\(-\))? ?(\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.0+)? ?(?:(?:no|pc|piece|unit|btl|bottle|tube|jar|pkt|pack|packet|kit|set)s?\.?|box(?:es)?)?$/i.exec(
      plain(typed),
    ) ?? [];
  return digits ? Number((minus ? '-' : '') + digits.replaceAll(',', '')) : undefined;
}

/** Without what keeps a spreadsheet from taking a code for a number: `'0123` and `="0123"`. */
function readCode(text = ''): string | null {
  return EMPTY.test(text) || /^0+$/.test(text)
    ? null
    : text.replace(/^'|^="(.*)"$/, '$1').replace(/\.0$/, '');
}

function fieldOfCell(cell: string): ProductImportField | undefined {
  if (/^(\d{12,14}|\d\.\d+e\+1[1-3])$/i.test(cell)) return 'barcode';
  if (/^(gst ?@? ?)?\d+ ?%$/i.test(cell)) return 'gst_rate';
  return cell.length < 30 && readAmount(cell) !== undefined ? 'price' : undefined;
}

function readEntry(values: Values, { default_gst_rate, add_tax }: ImportOptions): Outcome<Fields> {
  const found: FieldErrors = {};
  function read(
    field: ProductImportField,
    reader: (text: string) => number | undefined,
    advice: string,
  ): number | undefined {
    const text = values[field] ?? '';
    if (EMPTY.test(text) || (field === 'gst_rate' && /^none$/i.test(text))) return undefined;
    const value = text.length > 60 ? undefined : reader(text);
    if (value === undefined) found[field] = `${quoted(text)} is not ${advice}`;
    return value;
  }

  const gst_rate = read('gst_rate', readRate, `a GST rate: ${GST_RATES.join(', ')}`) ?? default_gst_rate;
  const amount = read('price', (text) => readAmount(text.replace(PLUS_TAX, '')), 'a price, like 590');
  const cost = read('cost', readAmount, 'a cost in rupees, like 350');
  const stock = read('stock', readPieces, 'a whole number of pieces, like 12') ?? 0;
  const low_stock = read('low_stock', readPieces, 'a whole number of pieces, like 2');
  const isBeforeTax = add_tax || PLUS_TAX.test(values.price ?? '');

  if (!values.name) found.name = 'The name is missing';
  if (gst_rate === undefined) found.gst_rate ??= 'The GST rate is missing';
  if (amount === undefined) found.price ??= 'The price is missing';
  else if (!isBeforeTax && !Number.isInteger(amount)) {
    found.price = `${quoted(values.price ?? '')} is not in whole rupees. If it is before tax, write "${amount} + GST"`;
  }

  const input = {
    ...{ name: values.name, gst_rate, stock, low_stock },
    price: isBeforeTax ? withTax(amount ?? 0, gst_rate ?? 0) : amount,
    cost: cost && Math.round(cost),
    hsn: readCode(values.hsn),
    barcode: readCode(values.barcode),
  };
  const checked = checkFields(importedProductFields, input, found);
  if ('problems' in checked) return checked;

  const { fields } = checked;
  return {
    fields: {
      ...fields,
      stock,
      hsn: fields.hsn ?? null,
      barcode: fields.barcode ?? null,
      cost: fields.cost ?? null,
      price_before_tax: isBeforeTax ? amount : undefined,
    },
  };
}

export const PRODUCT_READER: Reader<Fields> = {
  headers: HEADERS,
  mapOthers,
  effectOf,
  required: ['name', 'price'],
  fieldOfCell,
  readTable,
  readLines: readPriceList,
  nothingFound: 'No line has a name and a price',
  readEntry,
};
