import {
  type Catalogue,
  clockAt,
  clockIn,
  dayIn,
  dayOf,
  type Language,
  localeOf,
  type Phrase,
} from '@nikhaar/contract';
import { IntlMessageFormat } from 'intl-messageformat';
import hi from '../../messages/hi.json';
import mr from '../../messages/mr.json';

const CATALOGUES: Record<Language, Catalogue> = { en: {}, hi, mr };

/** Messages come from the source, so there is a fixed number of these. */
const compiled = new Map<string, IntlMessageFormat>();

/** Gives an English message, in ICU's syntax, in one person's language. Name it `t`, as on pages. */
export interface Translator {
  (message: string, values?: Phrase['values']): string;
  language: Language;
  time: (instant: number) => string;
  dateTime: (instant: number) => string;
}

/** Marks a message that is passed to `t` later. */
export function msg<const Message extends string>(message: Message): Message {
  return message;
}

export function translatorOf(chosen: Language | null | undefined): Translator {
  const language = chosen ?? 'en';
  function t(message: string, values?: Phrase['values']): string {
    const text = CATALOGUES[language][message] || message;
    if (!values) return text;
    const formatter = compiled.get(language + text) ?? new IntlMessageFormat(text, localeOf(language));
    compiled.set(language + text, formatter);
    return String(formatter.format(values));
  }
  const time = (instant: number): string => clockIn(language, clockAt(instant));
  const dateTime = (instant: number): string => `${dayIn(language, dayOf(instant))}, ${time(instant)}`;
  return Object.assign(t, { language, time, dateTime });
}
