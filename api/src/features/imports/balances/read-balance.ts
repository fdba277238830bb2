import {
  BALANCE_LABELS,
  type BalanceKind,
  type Day,
  type FieldErrors,
  MOST_RELATIVES,
  readCode,
  shareOf,
} from '@nikhaar/contract';
import { quoted } from '../check-fields';
import { given } from '../clients/client-table';
import type { Outcome, Reader, RowPlace, Settings, Skip, Values } from '../import-kind';
import { hashOfLine, type MovedLine, readWhose, readWords, type Whose } from '../moving-in/whose';
import { plain } from '../services/amounts';
import { readDay } from '../when/dates';
import { fieldOfCell, HEADERS, lacks, mapOthers, readTable } from './balance-table';
import { type Figure, kindIn, kindOfSide, readRupees, readSittings, serviceIn } from './figures';

/** One balance of a file. Its service is still the file's own name for it. */
export interface BalanceLine extends MovedLine {
  kind: BalanceKind;
  balance: number;
  /** The part of the price that paid for what is left. */
  paid: number | null;
  package: string | null;
  service: string | null;
  percent_off: number | null;
  code: string | null;
  expires_on: Day | null;
  shared_with: Whose[];
}

type Fields = Omit<BalanceLine, Exclude<keyof RowPlace, 'remark'>>;

const ENDED = /cancel|void|refund|deleted|written.?off|रद्द/i;
const NEVER = /^(never|life ?time|unlimited|no (expiry|limit)|none)$/i;

function kindOf(values: Values, { default_kind }: Settings): BalanceKind | undefined {
  const named = kindIn(values.kind);
  const hasService = Boolean(given(values.service));
  // Some programs call a wallet a membership.
  if (named === 'membership' && !given(values.percent_off) && /^[^%]*\d{3}[^%]*$/.test(values.balance ?? ''))
    return default_kind;
  if (named) return named;
  if (given(values.code) && !given(values.package)) return 'gift_card';
  if (given(values.percent_off) && !given(values.balance) && !given(values.size)) return 'membership';
  const guess =
    kindOfSide(values.balance) ??
    kindIn(values.balance) ??
    (hasService ? 'sittings' : kindIn(values.package));
  return (guess === 'membership' ? undefined : guess) ?? default_kind;
}

type Amounts = Pick<Fields, 'balance' | 'paid' | 'remark'> & { words?: string };

function readAmounts(values: Values, kind: BalanceKind, found: FieldErrors): Amounts {
  function figure(field: string, read = kind === 'sittings' ? readSittings : readRupees): Figure | undefined {
    const text = /^0[.0]*$/.test(values[field] ?? '') ? '0' : given(values[field]);
    const outcome = text ? read(text) : undefined;
    if (!outcome || 'amount' in outcome) return outcome;
    found[field] = outcome.problem;
    return undefined;
  }
  const price = kind === 'due' || kind === 'gift_card' ? undefined : figure('paid', readRupees)?.amount;
  if (kind === 'membership') return { balance: 1, paid: price ?? null, remark: null };

  const [left, whole, used] = ['balance', 'size', 'used'].map((field) => figure(field));
  const size = whole?.amount ?? left?.outOf ?? (left && used && left.amount + used.amount);
  // A blank under "Used" is none used, but a blank under "Balance" is not a full package.
  const rest = whole && values.used !== undefined ? whole.amount - (used?.amount ?? 0) : undefined;
  const balance = left?.amount ?? rest;
  const side = kindOfSide(values.balance);
  if (balance === undefined) found.balance ??= 'What is left is missing';
  else if (balance < 0) found.used = 'More is used than there was';
  else if (size !== undefined && balance > size && kind === 'sittings')
    found.balance = `${balance} cannot be left of ${size}`;
  else if (left && used && rest !== undefined && Math.abs(rest - balance) > Number(kind !== 'sittings'))
    found.balance = `${size} less ${used.amount} used leaves ${rest}, and not ${balance}`;
  else if (side && (side === 'due') !== (kind === 'due'))
    found.kind = `${quoted(values.balance ?? '')} is marked as a ${BALANCE_LABELS[side]}`;

  const isPriced = price !== undefined && size && balance !== undefined;
  const remarks = [
    left?.isRounded && `Rounded from ${values.balance}`,
    price !== undefined &&
      !size &&
      'The price paid is not kept, since the file does not say how much it bought',
  ];
  return {
    balance: balance ?? Number.NaN,
    paid: isPriced ? shareOf(price, Math.min(Math.max(balance, 0), size), size) : null,
    remark: remarks.filter(Boolean).join('. ') || null,
    words: left?.words,
  };
}

function readPercent({ percent_off, balance = '', package: name = '' }: Values, found: FieldErrors): number {
  const text = plain(given(percent_off) || (/[\d.]+ ?%/.exec(`${balance} ${name}`.slice(0, 200))?.[0] ?? ''));
  const figure = Number(/^([\d.]+) ?%?( off)?$/i.exec(text)?.[1]);
  // A workbook keeps 15% as 0.15.
  const percent = figure < 1 && !text.includes('%') ? Number((figure * 100).toFixed(6)) : figure;
  if (!(Number.isInteger(percent) && percent >= 1 && percent <= 100))
    found.percent_off = 'Give the per cent that this member gets off services, like 15';
  return percent;
}

function readCardCode(text: string | undefined, found: FieldErrors): string | null {
  const code = readWords(text?.replace(/^'/, ''), 'code', 40, found);
  if (code && /^\d(\.\d+)?e\+\d+$/i.test(code))
    found.code = `The spreadsheet shortened this code to ${code}, and its last digits are lost. Type the full code`;
  else if (code && !(readCode(code) && readCode(code).length <= 40))
    found.code = `${quoted(code)} cannot be typed as a code, which needs English letters or digits`;
  return code;
}

function readRelatives(text: string | undefined, found: FieldErrors): Whose[] {
  const names = given(text).split('\n').filter(Boolean);
  if (names.length > MOST_RELATIVES)
    found.shared_with = `It can be shared with at most ${MOST_RELATIVES} clients`;
  return names.slice(0, MOST_RELATIVES).map((name) => readWhose({ name }, {}));
}

function readEntry(values: Values, settings: Settings, original: Values): Outcome<Fields> | Skip {
  if (ENDED.test(values.status ?? '')) return { skip: `Its status is ${quoted(values.status ?? '')}` };
  const kind = kindOf(values, settings);
  if (kind !== 'membership' && /^[-0.\s]+$|^nil$/i.test(values.balance ?? ''))
    return { skip: 'Nothing is left' };
  if (!kind)
    return { problems: { kind: 'Say what this is: wallet, sittings, membership, due or gift card' } };

  const found: FieldErrors = {};
  const { words, ...amounts } = readAmounts(values, kind, found);
  if (amounts.balance === 0 && Object.keys(found).length === 0) return { skip: 'Nothing is left' };
  const whose = readWhose(values, found);
  const code = kind === 'gift_card' ? readCardCode(values.code, found) : null;
  if (!whose.name && !code) found.name = 'The name is missing';

  const isPackage = kind !== 'due' && kind !== 'gift_card';
  // In a column headed Membership, the cell is the membership's name.
  const cell = kind === 'membership' && /\p{L}{2}/u.test(values.balance ?? '') ? values.balance : undefined;
  const name = isPackage
    ? readWords(values.package ?? cell?.replace(/^yes$/i, ''), 'package', 100, found)
    : null;
  const service =
    kind === 'sittings'
      ? (readWords(values.service, 'service', 120, found) ?? words ?? (name && serviceIn(name)))
      : null;
  if (kind === 'sittings' && !service) found.service = 'Say which service the sittings are for';

  const until = kind === 'due' || NEVER.test(values.expires ?? '') ? '' : given(values.expires);
  const expiry = until ? readDay(until, settings) : { day: null };
  if ('problem' in expiry) found.expires = expiry.problem;
  const percent_off = kind === 'membership' ? readPercent(values, found) : null;
  const shared_with = isPackage ? readRelatives(values.shared_with, found) : [];

  if ('problem' in expiry || Object.keys(found).length > 0) return { problems: found };
  return {
    fields: {
      ...{ ...whose, ...amounts, kind, service, percent_off, code, shared_with },
      package: name,
      expires_on: expiry.day,
      line_hash: hashOfLine(original),
    },
  };
}

export const BALANCE_READER: Reader<Fields> = {
  headers: HEADERS,
  mapOthers,
  effectOf: () => undefined,
  required: [],
  lacks,
  dateFields: ['expires'],
  fieldOfCell,
  readTable,
  readLines: () => [],
  nothingFound:
    'Balances need columns, under a header such as: Client, Phone, Wallet, Sittings, Service, Due',
  readEntry,
};
