import { inLanguage, LANGUAGES, type Language, PRODUCT_NAME, TAGLINE, tagOf } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { useFullAddress } from '../data/site-query';
import { useT } from '../language/use-t';

interface PageMetaProps {
  /** Without the product's name, which is added. */
  title: string;
  description?: string;
  /** The path under which search engines should list this page. */
  canonical?: string;
  /** Shown with a shared link. Chat apps draw no SVG, so this is a JPEG, PNG or WebP. */
  image?: string;
  noindex?: boolean;
}

/** The JPEG that stands for a piece of artwork, such as `hero-2` or `salon-5`, in a shared link. */
export function shareImageOf(art: string): string {
  return `/images/share/${art}.jpg`;
}

/** React moves these tags into the document's head. Render one per page. */
export function PageMeta({
  title,
  description: given,
  canonical,
  image = shareImageOf('hero-1'),
  noindex,
}: PageMetaProps): ReactNode {
  const t = useT();
  const fullAddress = useFullAddress();
  const description = given ?? t(TAGLINE);
  const addressIn = (language: Language): string => fullAddress(inLanguage(language, canonical ?? ''));
  return (
    <>
      <title>{`${title} | ${PRODUCT_NAME}`}</title>
      <meta name="description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={PRODUCT_NAME} />
      <meta property="og:locale" content={`${t.language}_IN`} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={fullAddress(image)} />
      <meta name="twitter:card" content="summary_large_image" />
      {canonical && <meta property="og:url" content={addressIn(t.language)} />}
      {canonical && <link rel="canonical" href={addressIn(t.language)} />}
      {canonical && t.isTranslated && !noindex && (
        <>
          {LANGUAGES.map((language) => (
            <link key={language} rel="alternate" hrefLang={tagOf(language)} href={addressIn(language)} />
          ))}
          <link rel="alternate" hrefLang="x-default" href={addressIn('en')} />
        </>
      )}
      {noindex && <meta name="robots" content="noindex" />}
    </>
  );
}
