import { westernDigits } from '@nikhaar/contract';
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { LRUCache } from 'lru-cache';
import { invalid } from './http/refusals';

/** A phone number as people type it, in E.164. Numbers without a country code are Indian. */
export function readPhone(typed: string): string | undefined {
  const text = westernDigits(typed.normalize('NFKC'));
  if (/\p{L}/u.test(text)) return undefined;
  const number = parsePhoneNumberFromString(text, { defaultCountry: 'IN' });
  // The library reads digits after a comma as an extension, which E.164 would silently drop.
  return number?.isValid() && !number.ext ? number.number : undefined;
}

/** Takes a number in E.164. */
export function isLandline(phone: string): boolean {
  return parsePhoneNumberFromString(phone)?.getType() === 'FIXED_LINE';
}

/** Takes a number in E.164. Only these are sent SMS and WhatsApp messages. */
export function isIndianMobile(phone: string): boolean {
  const number = parsePhoneNumberFromString(phone);
  return number?.country === 'IN' && Boolean(number.getType()?.endsWith('MOBILE'));
}

/** Like `readPhone` for a request's `phone` field, which may also be absent or cleared. */
export function phoneField<Typed extends string | null | undefined>(
  typed: Typed,
): string | Exclude<Typed, string> {
  if (typeof typed !== 'string') return typed as Exclude<Typed, string>;
  const phone = readPhone(typed);
  if (!phone) throw invalid('phone', 'Enter a valid phone number, like 98765 43210 or 022 2345 6789');
  return phone;
}

function formatPhone(phone: string): string {
  const number = parsePhoneNumberFromString(phone);
  if (!number) return phone;
  if (number.country !== 'IN') return number.formatInternational();
  // Bengaluru's code begins like a mobile number, and the library takes some of its landlines for either.
  const [, ...landline] = /^(80)([2346]\d{3})(\d{4})$/.exec(number.nationalNumber) ?? [];
  if (landline.length > 0 && number.getType() !== 'MOBILE') return `0${landline.join(' ')}`;
  // Mobile numbers, which are grouped five and five, are dialled without the trunk prefix.
  return number.formatNational().replace(/^0(?=\d{5} \d{5}$)/, '');
}

// Formatting a number costs more than all the rest of a visit or a salon, and lists repeat the same ones.
const formatted = new LRUCache<string, string>({ max: 20_000, memoMethod: formatPhone });

export function displayPhone(phone: string): string {
  return formatted.memo(phone);
}
