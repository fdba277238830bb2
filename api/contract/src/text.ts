// Zero-width joiners stay: Indic scripts and emoji need them.
const INVISIBLE =
  /(?![\n\t\r])\p{Cc}|\p{Cs}|[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;

// No language stacks this many marks on a letter, and normalising them takes time by the square of their number.
// The two halfwidth kana signs are letters that decompose to marks.
const PILE_OF_MARKS = /([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu;

/** Text as it was meant: composed, without control characters, its line breaks kept. */
export function tidyParagraphs(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(PILE_OF_MARKS, '$1')
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .trim();
}

export function tidyLine(text: string): string {
  return tidyParagraphs(text).replace(/\s+/g, ' ');
}

/** The form in which two names are compared: case, spacing and Latin accents make no difference. */
export function fold(text: string): string {
  return tidyLine(text)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

/** Replaces the digits of India's scripts, which all sit at the same place in their Unicode blocks. */
export function westernDigits(text: string): string {
  return text.replace(/(?=\p{Nd})[\u0966-\u0D6F]/gu, (digit) => String((digit.charCodeAt(0) & 0xf) - 6));
}

/** A name as one part of an address: `Navi Mumbai` is `navi-mumbai`. Letters of any script stay. */
export function slugOf(name: string): string {
  return (
    fold(name)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? '-'
  );
}
