import { PRODUCT_NAME, TAGLINE } from '@nikhaar/contract';
import type { ReactNode } from 'react';

interface PageMetaProps {
  /** Without the product's name, which is added. */
  title: string;
  description?: string;
  /** The path under which search engines should list this page. */
  canonical?: string;
  noindex?: boolean;
}

/** React moves these tags into the document's head. Render one per page. */
export function PageMeta({ title, description = TAGLINE, canonical, noindex }: PageMetaProps): ReactNode {
  return (
    <>
      <title>{`${title} | ${PRODUCT_NAME}`}</title>
      <meta name="description" content={description} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {canonical && <link rel="canonical" href={canonical} />}
      {noindex && <meta name="robots" content="noindex" />}
    </>
  );
}
