export const LANGUAGES = ['en', 'hi', 'mr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** English is in the code. Each of these has catalogues, and a prefix in addresses. */
export type OtherLanguage = Exclude<Language, 'en'>;

/** Each in its own script. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', hi: 'हिन्दी', mr: 'मराठी' };

/** English messages and their translations. */
export type Catalogue = Record<string, string>;

export function asLanguage(text: unknown): Language | undefined {
  return LANGUAGES.find((language) => language === text);
}

/** For `lang` and `hreflang`. */
export function tagOf(language: Language): string {
  return `${language}-IN`;
}

/** For `Intl`, which would otherwise write Marathi numbers in Devanagari digits. */
export function localeOf(language: Language): string {
  return `${language}-IN-u-nu-latn`;
}

/** An address from `paths` in a language: `/salon/1` as `/hi/salon/1`, and `/` as `/hi`. */
export function inLanguage(language: Language, address: string): string {
  return language === 'en' ? address : `/${language}${address.replace(/^\/(?=$|[?#])/, '')}`;
}

/** The reverse of `inLanguage`. The path starts with one slash, since two would name another site. */
export function splitLanguage(pathname: string): { language: Language; path: string } {
  const [, language = 'en', path = pathname] = /^\/(hi|mr)(\/.*|)$/.exec(pathname) ?? [];
  return { language: language as Language, path: path.replace(/^[/\\]*/, '/') };
}
