import { LocaleContext } from '@nikhaar/shared-ui/singleton';
import { use, useMemo } from 'react';
import { createTranslator, type Translator } from './translator';

/** The page's language. Name the result `t`, by which the check of the catalogues finds its messages. */
export function useT(): Translator {
  const locale = use(LocaleContext);
  return useMemo(() => createTranslator(locale), [locale]);
}
