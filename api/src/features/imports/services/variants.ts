// A variant is one of the ways in which a menu offers a service at its own price: "Long hair", "Gents", "with wash".
import { type Audience, fold } from '@nikhaar/contract';
import { audienceOf } from '../../../vocabulary/audiences';
import { wordsOf } from '../../../vocabulary/words';
import type { Values } from '../import-kind';
import { HOURS, MINUTES } from './amounts';

const wordSet = (words: string): Set<string> => new Set(wordsOf(words));

const TELLING = wordSet(`
  short medium med mid long small large big s m l xl xxl length waist shoulder half full छोटे छोटा मध्यम मीडियम लंबे लम्बे बड़े
  शॉर्ट लॉन्ग लांब लहान regular normal basic standard classic premium advanced advance deluxe luxury signature express
  silver gold platinum diamond rica honey chocolate junior jr senior sr stylist director expert member members
  weekday weekdays weekend weekends adult adults sitting sittings session sessions`);

/** These go with a telling word, and are no variant alone. */
const FILLERS = wordSet(`
  hair hairs बाल केस for के लिए extra very upto up to till below above under neck chin bob size non creative art top
  master artist years yrs only`);

const BODY = wordSet(`
  face neck back front arm arms hand hands leg legs foot feet underarm underarms body stomach midriff chest blouse line
  chin forehead cheek cheeks nose
  चेहरा गर्दन पीठ हाथ पैर हात पाय`);

/** "Face & neck", "Full back": where a treatment is given, and not which. */
export function isBodyPart(text: string): boolean {
  const words = wordsOf(text).filter((word) => !/^(full|half|upper|lower|under|and|both)$/.test(word));
  return words.length > 0 && words.every((word) => BODY.has(word));
}

const REACH = /^(up ?to|till|below|above) (ears?|chin|neck|hips?|back)$/i;
const WITH = /^(with|without|w\/o?) /i;
const SPAN = new RegExp(String.raw`^[\d.]+ ?(?:${MINUTES}|${HOURS})\.?$`, 'i');
const LONGEST = 40;

function isAudience(word: string): boolean {
  return word.length > 1 && (audienceOf(word) ?? 'everyone') !== 'everyone';
}

export function isVariant(text: string): boolean {
  if (text.length > LONGEST) return false;
  if (WITH.test(text) || REACH.test(text) || SPAN.test(text)) return true;
  const words = wordsOf(text).filter((word) => !FILLERS.has(word) && !/^\d+$/.test(word));
  return words.length > 0 && words.every((word) => TELLING.has(word) || isAudience(word));
}

function unwrapped(text: string): string {
  return text.replace(/^[-\s:,/|([]+|[-\s:,/|([\])]+$/g, '');
}

/** A name's variant, at its end as in "Hair Spa Short", or else at its start as in "Ladies Haircut". */
export function splitVariant(
  name: string,
  { mayLead }: { mayLead: boolean },
): { base: string; variant: string } {
  const gaps = [0, ...[...name.matchAll(/ |(?=\()/g)].map(({ index }) => index)];
  // "Cut hair short" keeps its "hair", which only a variant that stands alone may start with.
  const ending = gaps.find(
    (at) => isVariant(unwrapped(name.slice(at))) && !(at && /^ hair/i.test(name.slice(at))),
  );
  if (ending !== undefined) {
    return { base: name.slice(0, ending).replace(/[-\s:,]+$/, ''), variant: unwrapped(name.slice(ending)) };
  }
  const [, first = '', rest = ''] = /^(\S+) (.+)/.exec(name) ?? [];
  return mayLead && isVariant(first) ? { base: rest, variant: first } : { base: name, variant: '' };
}

/** Several variants at the end of a text: "Hair Spa (S/M/L)", or "Short Medium Long" over columns of prices. */
export function listedVariants(text: string): { base: string; variants: string[] } | undefined {
  const [first = '', ...others] = text.split(/[/|,]/.test(text) ? /[/|,]/ : ' ');
  if (text.length > 200 || others.length === 0) return undefined;
  if (/[/|,]/.test(text)) {
    const { base, variant } = splitVariant(first.trim(), { mayLead: false });
    const variants = [variant, ...others.map(unwrapped)].filter((each, at) => each || at > 0);
    return variants.length > 1 && variants.every(isVariant) ? { base, variants } : undefined;
  }
  const words = [first, ...others];
  const start = words.findLastIndex((word) => !isVariant(unwrapped(word))) + 1;
  const variants = words.slice(start).map(unwrapped);
  return variants.length > 1 ? { base: words.slice(0, start).join(' '), variants } : undefined;
}

export function titleCase(text: string): string {
  if (text !== text.toUpperCase()) return text;
  return text.toLowerCase().replace(/(^|[\s(/-])\p{L}/gu, (initial) => initial.toUpperCase());
}

/** Whom a service's name says that it is for. "All" and "any" say nothing there. */
export function audienceIn(name: string): Audience | undefined {
  // "Kids Cut (Boys)" is for children.
  const audience = audienceOf(name.split('(')[0] ?? '') ?? audienceOf(name);
  return audience === 'everyone' || fold(name).length < 2 ? undefined : audience;
}

/** One variant of a service. Whom it is for and how long it takes have fields; anything else goes into its name. */
export function variantOf(base: string, variant: string): Values {
  if (!variant) return { name: base };
  if (SPAN.test(variant)) return { name: base, duration: variant };

  const audience = audienceIn(variant);
  const saysMore = wordsOf(variant).some((word) => !isAudience(word) && !/^(for|के|लिए)$/.test(word));
  const name = saysMore ? `${base} (${variant})` : base;
  return { name: base ? name : variant, ...(audience && { audience }) };
}
