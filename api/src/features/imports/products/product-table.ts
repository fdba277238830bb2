import type { ProductImportField } from '@nikhaar/contract';
import { headerKey } from '../files/columns';
import { textOfLine } from '../files/list-line';
import type { Mapping, Table, TableRow } from '../files/table';
import { type Cell, joinCells, tableEntries } from '../files/table-entries';
import type { Entry, Values } from '../import-kind';
import { plain, RUPEES } from '../services/amounts';

const words = (list: string): string[] => list.split(' ');

export const HEADERS: Record<ProductImportField, string[]> = {
  name: words(
    'productname itemname stockitemname stockitem nameitem nameproduct name product item particulars title itemdescription productdescription descriptiongoods description नाम नाव सामान उत्पाद',
  ),
  price: words(
    'saleprice salesprice sellingprice sellprice retailprice salerate salesrate sellingrate sp price variantprice mrp defaultmrp unitprice rate कीमत किंमत दाम',
  ),
  gst_rate: words(
    'gstrate gst gstpercent gstpercentage gstslab taxrate tax taxpercent taxpercentage taxslab rategst ratetax igst igstrate integratedtax integratedtaxrate cgst cgstrate centraltax centraltaxrate जीएसटी',
  ),
  hsn: words('hsn hsncode hsnsac hsnsaccode'),
  barcode: words('barcode variantbarcode ean eancode ean13 upc gtin itemcode बारकोड'),
  cost: words('cost costprice purchaseprice purchaserate purchasecost buyingprice costperitem unitcost cp'),
  stock: words(
    'currentstock currentstockquantity closingstock closingqty closingquantity stock stockqty stockquantity stockonhand onhand availableqty availablequantity qty quantity variantinventoryqty closingbalance openingstock openingstockquantity openingqty openingquantity openingbalance स्टॉक मात्रा',
  ),
  low_stock: words(
    'lowstock lowstockalert lowstockquantity minimumstock minimumstockquantity minimumqty reorderlevel reorderpoint',
  ),
};

const MRP = /^(default)?mrp$/;
const INCLUSIVE = /^(price|saleprice)?(inclusive(tax|gst)|(tax|gst)(inclusive|included))$/;
const BEFORE_TAX = /\b(ex(cl\w*)?|before|without|pre)\W*(of )?(gst|tax)|\+ ?(gst|tax)/i;

export function mapOthers(header: string[], mapping: Mapping): Mapping {
  const keys = header.map(headerKey);
  const isValuation = keys.some((key) => /^(closing|opening|stock)?value$/.test(key));
  return mapping.map((field, column) => {
    const key = keys[column] ?? '';
    // In Tally's stock summary, Rate is what a piece is valued at, and not what it sells for.
    if (key === 'rate' && isValuation) return mapping.includes('cost') ? null : 'cost';
    // "Min" is dropped from a header as short for minutes, which leaves "Min Stock" looking like the stock.
    if (/^min\b.*(stock|qty|quantity)/i.test(header[column] ?? '')) return 'low_stock';
    if (MRP.test(key)) return 'price';
    const isStock = HEADERS.stock.includes(key) && /^min\b/i.test(header[mapping.indexOf('stock')] ?? '');
    return field ?? (isStock ? 'stock' : null);
  });
}

export function effectOf(header: string): string | undefined {
  return INCLUSIVE.test(headerKey(header)) ? 'Says if GST is in the price' : undefined;
}

/** The selling price, or the MRP where that is empty or 0. An MRP includes tax, whatever the row says. */
function priceOf(cells: Cell[], isBeforeTax: boolean): string | undefined {
  const isMrp = ({ header }: Cell): boolean => MRP.test(headerKey(header));
  const prices = cells.filter(({ field }) => field === 'price').sort((a, b) => +isMrp(a) - +isMrp(b));
  const price = prices.find(({ text }) => !/^[-0.\s]*$/.test(text)) ?? prices[0];
  if (!price || isMrp(price)) return price?.text;
  return isBeforeTax || BEFORE_TAX.test(price.header) ? `${price.text} + GST` : price.text;
}

export function readTable(table: Table): Entry[] {
  const inclusiveColumn = table.header?.cells.findIndex(effectOf) ?? -1;
  const marked = (cell: Cell): Cell =>
    cell.field === 'gst_rate' && /^(cgst|sgst|central|state)/.test(headerKey(cell.header))
      ? { ...cell, text: `CGST ${cell.text}` }
      : cell;

  return tableEntries(table, (cells, row): Values[] => {
    if (cells.length === 0) return [];
    const price = priceOf(cells, /^(n|no|false|0|excl\w*)$/i.test(row.cells[inclusiveColumn] ?? ''));
    return [{ ...joinCells(cells.map(marked), () => ' '), ...(price !== undefined && { price }) }];
  });
}

const LONGEST_LINE = 200;
const PRICED_LINE = new RegExp(
  String.raw`^(?<name>.+?)(?:[\s.:=,@-]+|(?=₹))(?:mrp:? ?)?(?<price>(?:${RUPEES} ?)?\d+(?:,\d+)*(?:\.\d+)?(?: ?/[-=]| ?${RUPEES})?(?: ?\+ ?gst)?)` +
    String.raw`(?:[\s,(]+(?:gst ?@? ?)?(?<gst_rate>\d+ ?%)(?: ?gst)?\)?)?$`,
  'i',
);

/** Lines such as `Argan Serum 100 ml - ₹590, 18%`. */
export function readPriceList(lines: TableRow[]): Entry[] {
  return lines.map(({ line, cells }) => {
    const text = plain(textOfLine(cells).slice(0, LONGEST_LINE));
    const { name = text, price = '', gst_rate = '' } = PRICED_LINE.exec(text)?.groups ?? {};
    return { line, values: { name, price, gst_rate } };
  });
}
