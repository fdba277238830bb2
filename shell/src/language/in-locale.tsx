import { tagOf } from '@nikhaar/contract';
import { type Locale, LocaleContext } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, use } from 'react';

/** Gives a part of the page its own catalogues, and its own `lang` where that differs from the one around it. */
export function InLocale({ locale, children }: { locale: Locale; children: ReactNode }): ReactNode {
  const differs = use(LocaleContext).language !== locale.language;
  return (
    <LocaleContext value={locale}>
      {differs ? (
        <div lang={tagOf(locale.language)} style={{ display: 'contents' }}>
          {children}
        </div>
      ) : (
        children
      )}
    </LocaleContext>
  );
}
