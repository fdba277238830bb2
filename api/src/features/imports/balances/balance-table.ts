import { BALANCE_KINDS, BALANCE_LABELS, type BalanceImportField, type BalanceKind } from '@nikhaar/contract';
import { given } from '../clients/client-table';
import { fieldOfCell as fieldOfClientCell } from '../clients/read-client';
import { headerKey } from '../files/columns';
import type { Mapping, Table } from '../files/table';
import { joinCells, tableEntries } from '../files/table-entries';
import type { Entry, Values } from '../import-kind';
import { WHOSE_HEADERS, words } from '../moving-in/whose';
import { KIND_HEADERS } from './kind-headers';

export const HEADERS: Record<BalanceImportField, string[]> = {
  ...WHOSE_HEADERS,
  name: [...WHOSE_HEADERS.name, 'membername'],
  ...KIND_HEADERS,
  kind: words('balancetype kind type packagetype category प्रकार'),
  balance: words(
    'remainingbalance currentbalance availablebalance closingbalance balanceamount balanceamt remainingamount remainingvalue packagebalance balance bal remaining left unused openingbalance शेष शिल्लक',
  ),
  package: words('packagename package planname plan membershipname scheme पैकेज'),
  service: words('servicename service services treatment सेवा सर्विस'),
  size: words(
    'totalsessions totalsittings sessionstotal sittingstotal sessionsbought sessionspurchased totalqty totalvalue facevalue originalvalue cardvalue walletvalue out total value qty quantity',
  ),
  used: words(
    'sessionsused usedsessions sittingsused usedsittings sessionsdone sittingsdone usedqty usedamount redeemedamount used consumed redeemed availed done taken',
  ),
  paid: words('pricepaid amountpaid paidamount packageprice saleprice paid price'),
  percent_off: words('percentoff discountpercent discount off'),
  code: words('giftcardcode vouchercode cardcode couponcode code card coupon'),
  expires: words(
    'expirydate expiry expires expireson expirationdate validtill validuntil validupto validto validity enddate expdate वैधता',
  ),
  shared_with: words('sharedwith'),
  status: words('status packagestatus cardstatus'),
  reference: words('reference ref packageid invoice bill receipt'),
};

const isKind = (field: string | null): field is BalanceKind => BALANCE_KINDS.some((kind) => kind === field);

/** Some headers have two meanings, and their neighbours say which. */
export function mapOthers(header: string[], named: Mapping): Mapping {
  const keys = header.map(headerKey);
  const has = (field: BalanceImportField): boolean => named.includes(field);
  const isCounted = has('used') || (has('balance') && !has('wallet') && !has('due'));
  const mapping = named.map((field, column) => {
    const key = keys[column] ?? '';
    // `headerKey` drops the "No." of "Voucher No.".
    if (field === 'gift_card' && /\b(no|num|number)\b|#/i.test(header[column] ?? '')) return 'code';
    if (/^(sittings|sessions)$/.test(key) && isCounted && !has('size')) return 'size';
    if (key === 'membership' && has('balance') && !has('package')) return 'package';
    // Beside "Due", a total and what was paid are those of an old bill.
    if (has('due') && !has('package') && !has('service') && (field === 'size' || field === 'paid'))
      return null;
    return field;
  });
  // "Amount" is what is left only where nothing else says so.
  const amount = keys.findIndex((key) => /^(amount|amt|रकम|रक्कम)$/.test(key));
  if (amount < 0 || mapping.some((field) => field === 'balance' || isKind(field))) return mapping;
  if (!has('used')) return mapping.with(amount, 'balance');
  return mapping.includes('size') ? mapping : mapping.with(amount, 'size');
}

export function lacks(fields: Mapping): string | undefined {
  const hasCounts = fields.includes('size') && fields.includes('used');
  if (hasCounts || fields.some((field) => field === 'balance' || field === 'percent_off' || isKind(field)))
    return undefined;
  return 'No column was recognised as what is left. Choose it, or give it the header "Balance"';
}

export function fieldOfCell(cell: string): BalanceImportField | undefined {
  if (fieldOfClientCell(cell) === 'phone') return 'phone';
  return /^(₹|rs\.? ?)?\d[\d,.]{0,9}(\/-)?$/i.test(cell) ? 'balance' : undefined;
}

const NOTHING = /^(₹|rs\.?)?[ 0.,/-]*$/i;

/** A row gives one entry for each kind that has a column of its own, and one for a column of any kind. */
export function readTable(table: Table): Entry[] {
  const kinds = BALANCE_KINDS.filter((kind) => table.mapping.includes(kind));
  const countsSittings = table.mapping.some(
    (field, column) =>
      (field === 'size' || field === 'used') && /session|sitting/i.test(table.header?.cells[column] ?? ''),
  );
  return tableEntries(table, (cells): Values[] => {
    if (cells.length === 0) return [];
    const all = joinCells(cells, () => ', ');
    if (kinds.length === 0) return [countsSittings ? { kind: BALANCE_LABELS.sittings, ...all } : all];

    const only = (...fields: string[]): Values =>
      Object.fromEntries(Object.entries(all).filter(([field]) => fields.includes(field)));
    const common = only(...Object.keys(WHOSE_HEADERS), 'status', 'reference');
    const held = kinds.filter((kind) => !NOTHING.test(given(all[kind])));
    // The row's package, with its size and price, is that of its sittings if the table has any.
    const described = kinds.includes('sittings') ? 'sittings' : kinds.find((kind) => kind !== 'due');
    const entries = held.map((kind) => ({
      ...common,
      ...(kind !== 'due' && only('expires', 'code', 'percent_off', 'shared_with')),
      ...(kind === described && only('package', 'service', 'size', 'used', 'paid')),
      kind: BALANCE_LABELS[kind],
      balance: all[kind] ?? '',
    }));
    if (!NOTHING.test(given(all.balance)))
      return [...entries, { ...common, ...only('kind', 'balance', 'expires') }];
    return entries.length > 0 ? entries : [{ ...common, balance: '0' }];
  });
}
