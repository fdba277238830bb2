import type { Catalogue, OtherLanguage } from '@nikhaar/contract';
import type { RemoteRoute } from './remote-route';

/** A package's own `messages/<language>.json`. Each is imported into the chunk `messages-<language>`. */
export type CatalogueFiles = Record<OtherLanguage, () => Promise<{ default: Catalogue }>>;

/** Loads everything that a package says in one language. */
export type LoadCatalogues = (language: OtherLanguage) => Promise<Catalogue[]>;

const SHARED: CatalogueFiles = {
  hi: () => import(/* webpackChunkName: "messages-hi" */ '../../messages/hi.json'),
  mr: () => import(/* webpackChunkName: "messages-mr" */ '../../messages/mr.json'),
};

/** Adds the messages of `shared-ui`, which each package bundles as it does the components. */
export function withSharedCatalogues(...own: CatalogueFiles[]): LoadCatalogues {
  return (language) => Promise.all([SHARED, ...own].map(async (files) => (await files[language]()).default));
}

/** Gives a remote's pages their catalogues. Without them a page is in English at every address. */
export function translated(own: CatalogueFiles, routes: RemoteRoute[]): RemoteRoute[] {
  const catalogues = withSharedCatalogues(own);
  return routes.map((route) => ({ ...route, catalogues }));
}
