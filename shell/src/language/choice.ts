import { inLanguage, type Language } from '@nikhaar/contract';
import { useLocation } from 'react-router';

/** In any page's address, `?language=hi` is the visitor's choice. The server remembers it and leads on. */
export const CHOICE_PARAM = 'language';

/** Where the server leaves, in the query cache, a language that the browser prefers to the page's. */
export const OFFER_KEY = ['language-offer'] as const;

/** Gives the address that switches this page to a language. */
export function useSwitchAddress(): (language: Language) => string {
  const { pathname, search } = useLocation();
  return (language) => {
    const query = new URLSearchParams(search);
    query.set(CHOICE_PARAM, language);
    return inLanguage(language, `${pathname.replace(/^[/\\]*/, '/')}?${query}`);
  };
}
