import { westernDigits } from '@nikhaar/contract';
import { wordsOf } from '../../../vocabulary/words';

/** A word or a number, and where it stands in the line. */
export interface Token {
  word: string;
  start: number;
  end: number;
  /** It is a sign such as ₹, read as a word, and so no part of any name. */
  isSign?: boolean;
  /** The salons' words that it was taken to be a slip or a start of. */
  meant?: string[];
}

const PIECE =
  /[\p{L}\p{M}](?:[\p{L}\p{M}'‘’`]|\u200c|\u200d)*|\d+(?:[.,:/]\d+)*|[₹<>&+@]|(?<=\d\s?(?:[ap]m)?\s?)[-–](?=\s?₹?\d)/giu;

const SIGNS: Record<string, string> = {
  '₹': 'rs',
  '<': 'under',
  '>': 'above',
  '&': 'and',
  '+': 'and',
  '@': 'at',
  '-': 'to',
  '–': 'to',
};

export function tokensOf(line: string): Token[] {
  return [...westernDigits(line).matchAll(PIECE)].flatMap(({ 0: piece, index: start }): Token[] => {
    const end = start + piece.length;
    const sign = /^\P{L}$/u.test(piece) && SIGNS[piece];
    if (sign) return [{ word: sign, start, end, isSign: true }];
    const word = /^\d/.test(piece) ? piece : wordsOf(piece).join('');
    return word ? [{ word, start, end }] : [];
  });
}
