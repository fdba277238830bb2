import { type BalanceKind, fold, MAX_RUPEES } from '@nikhaar/contract';
import { quoted } from '../check-fields';
import { plain, readPrice } from '../services/amounts';
import type { Unread } from '../when/times';

const MOST_SITTINGS = 999;

/** The first that fits decides, so a "gift package" is a gift card. */
const KIND_WORDS: [RegExp, BalanceKind][] = [
  [/gift|voucher|गिफ्ट/, 'gift_card'],
  [/wallet|pre.?paid|advance|deposit|store credit|जमा|वॉलेट/, 'wallet'],
  [/\bdues?\b|outstanding|unpaid|udhaa?r|\bbaa?ki\b|उधार|बकाया|बाकी/, 'due'],
  [/sitting|session|सिटिंग/, 'sittings'],
  [/member/, 'membership'],
];

export function kindIn(text = ''): BalanceKind | undefined {
  const folded = fold(text.slice(0, 100));
  return KIND_WORDS.find(([words]) => words.test(folded))?.[1];
}

const SIDE = /\s*(dr|cr)\.?$/i;

/** An account book marks what a client owes with Dr, and what they have paid ahead with Cr. */
export function kindOfSide(text = ''): BalanceKind | undefined {
  const side = SIDE.exec(text.slice(0, 60))?.[1]?.toLowerCase();
  return side ? (side === 'dr' ? 'due' : 'wallet') : undefined;
}

export interface Figure {
  amount: number;
  /** The file's own figure had paise. */
  isRounded?: boolean;
  /** The 6 of `4 of 6`. */
  outOf?: number;
  /** The `Haircut` of `4 x Haircut`. */
  words?: string;
}

/** Other programs keep paise, which go to the nearest rupee. */
export function readRupees(typed: string): Figure | Unread {
  const text = plain(typed.slice(0, 80)).replace(SIDE, '');
  if (/^[^\d]*[-−(] ?(₹|rs\.? ?)?\d/i.test(text))
    return {
      problem: `${quoted(typed)} is below zero. Write it without the sign, as a Due if the client owes it or a Wallet if you do`,
    };
  const paise = /(?<=\d)\.(\d\d?|\d{5,})(?![\da-z]| ?[a-z]{4})/i.exec(text);
  const fraction = Number(`0.${paise?.[1] ?? 0}`);
  const read = readPrice(paise ? text.replace(paise[0], '') : text);
  if (!read || read.price_from || read.price >= MAX_RUPEES)
    return { problem: `${quoted(typed)} is not an amount in rupees, like 3,500` };
  return { amount: read.price + Math.round(fraction), isRounded: fraction > 0 };
}

const COUNT_WORDS = /\b(sittings?|sessions?|left|remaining|pending|balance|nos?)\b\.?/gi;
const COUNTS = [
  /^(?<amount>\d+)(?:\.0+)?(?: ?(?:\/|of|out of) ?(?<outOf>\d+))?(?:(?: ?[x×:-] | ?× ?| )(?:of )?(?<words>\p{L}\D*))?$/iu,
  /^(?<words>\p{L}\D*?)(?: ?[×:(-] ?| x ?| )(?<amount>\d+)(?: ?(?:\/|of) ?(?<outOf>\d+))? ?\)?$/iu,
];

/** `4`, `4 of 6`, `4 sittings left`, `4 x Haircut`, `Haircut (4)`. */
export function readSittings(typed: string): Figure | Unread {
  const text = plain(plain(typed.slice(0, 140)).replace(COUNT_WORDS, ''));
  const { amount, outOf, words } = COUNTS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!amount || Number(amount) > MOST_SITTINGS || /^(rs|inr)\.?$|\b(used|done|taken)\b/i.test(words ?? ''))
    return { problem: `${quoted(typed)} is not a number of sittings, like 4` };
  return { amount: Number(amount), outOf: outOf ? Number(outOf) : undefined, words };
}

/** The service in a package's name: `Hair Spa` in `Hair Spa Package (6 sittings)`. */
export function serviceIn(name: string): string {
  const bare = name.replace(/\b(packages?|packs?|pkg|sittings?|sessions?|of|x?\d+x?|x)\b|[()×:-]/gi, ' ');
  return plain(bare) || name;
}
