import { type Catalogue, type Language, localeOf } from '@nikhaar/contract';
import { IntlMessageFormat } from 'intl-messageformat';
import { createContext, type ReactNode } from 'react';

export type RichValues = Record<string, ReactNode | ((inside: ReactNode[]) => ReactNode)>;

/** The language of one part of a page. Pages use it through `useT`. */
export interface Locale {
  language: Language;
  /** Whether this part exists in every language. */
  isTranslated: boolean;
  /** Without values the message is only looked up, so it may be any text. */
  format: (message: string, values?: RichValues) => ReactNode;
}

/** By language and text, since the server shares it between visitors. */
const compiled = new Map<string, IntlMessageFormat>();

/** A later catalogue overrules an earlier one. A message that none of them has stays in English. */
export function createLocale(language: Language, catalogues?: Catalogue[]): Locale {
  const translations = new Map(catalogues?.flatMap((catalogue) => Object.entries(catalogue)));

  function format(message: string, values?: RichValues): ReactNode {
    const text = translations.get(message) || message;
    if (!values) return text;
    const key = language + text;
    const formatter = compiled.get(key) ?? new IntlMessageFormat(text, localeOf(language));
    compiled.set(key, formatter);
    return formatter.format<ReactNode>(values);
  }
  return { language, isTranslated: Boolean(catalogues), format };
}

export const LocaleContext = createContext<Locale>(createLocale('en'));
