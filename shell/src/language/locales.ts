import type { Catalogue, Language, OtherLanguage } from '@nikhaar/contract';
import { type RemoteRoute, withSharedCatalogues } from '@nikhaar/shared-ui/data';
import { createLocale, type Locale } from '@nikhaar/shared-ui/singleton';

/** The shell's own messages, and those of the API's refusals, which every remote's pages show. */
const shellCatalogues = withSharedCatalogues(
  {
    hi: () => import(/* webpackChunkName: "messages-hi" */ '../../messages/errors/hi.json'),
    mr: () => import(/* webpackChunkName: "messages-mr" */ '../../messages/errors/mr.json'),
  },
  {
    hi: () => import(/* webpackChunkName: "messages-hi" */ '../../messages/hi.json'),
    mr: () => import(/* webpackChunkName: "messages-mr" */ '../../messages/mr.json'),
  },
);

export const ENGLISH_ONLY: Locale = createLocale('en');

/** Without `own` it is the frame's, and that of the shell's pages. */
export async function loadLocale(
  language: Language,
  own?: (language: OtherLanguage) => Promise<Catalogue[]>,
): Promise<Locale> {
  const loaded = language === 'en' ? [] : await Promise.all([shellCatalogues(language), own?.(language)]);
  return createLocale(
    language,
    loaded.flatMap((catalogues) => catalogues ?? []),
  );
}

export async function localeOfPage(language: Language, { catalogues }: RemoteRoute): Promise<Locale> {
  return catalogues ? loadLocale(language, catalogues) : ENGLISH_ONLY;
}
