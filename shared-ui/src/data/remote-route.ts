import type { Catalogue, OtherLanguage } from '@nikhaar/contract';
import type { ComponentType } from 'react';
import type { LoaderFunction } from 'react-router';

/** What a page's module exports. A public page's loader fills the query cache, so the server can render it. */
export interface PageModule {
  Component: ComponentType;
  loader?: LoaderFunction;
}

/** One page of a remote. Each remote exposes a list of these as `./routes`, and nothing else. */
export interface RemoteRoute {
  /** Also the page's `webpackChunkName`, which is how the shell finds the files to preload. */
  id: string;
  path: string;
  /** The fixed addresses of this page that belong in sitemap.xml. */
  sitemap?: readonly string[];
  /** A private page that the server renders, with whatever its queries ask for. Its first render must not touch the browser. */
  prerendered?: boolean;
  lazy: () => Promise<PageModule>;
  /** Added by `translated`. */
  catalogues?: (language: OtherLanguage) => Promise<Catalogue[]>;
}
