import {
  type CallOutput,
  type Client,
  getSite,
  getSitemap,
  inLanguage,
  LANGUAGES,
  ownerOf,
  paths,
} from '@nikhaar/contract';
import type { Release } from '@nikhaar/releases';
import type { Context, Middleware } from 'koa';
import { languagesOf } from './languages';
import { originOf } from './origin';
import { type SitemapPage, sitemapOf } from './sitemap';
import { apiClient, headersOf } from './visitor-cache';
import { WEB_MANIFESTS } from './web-manifest';

const SITEMAP_PATH = /^\/sitemap(?:-([1-9]\d*))?\.xml$/;

interface Sources {
  apiUrl: string;
  liveReleases: () => Promise<Release[]>;
  onError: (error: unknown, path: string) => void;
}

interface TextFile {
  type: string;
  body: string | undefined;
}

/** The pages of places and salons. */
export function listedPaths({ places, salon_ids }: CallOutput<typeof getSitemap>): string[] {
  const placePaths = places.flatMap(({ city, services }) => [
    paths.salonsIn(city),
    ...services.map(({ name }) => paths.salonsIn(city, name)),
  ]);
  return [...placePaths, ...salon_ids.map(paths.salon)];
}

async function indexablePages(client: Client, releases: Release[]): Promise<SitemapPage[]> {
  const withPublicPages = releases.filter(({ mounts }) => mounts.some((mount) => !mount.roles));
  const [listed, routes] = await Promise.all([
    client(getSitemap),
    Promise.all(withPublicPages.map((release) => release.renderer?.routes() ?? [])),
  ]);
  const fixedPaths = routes.flat().flatMap((route) => route.sitemap ?? []);
  return [...new Set([...fixedPaths, ...listedPaths(listed)])].flatMap((path) => {
    const release = ownerOf(releases, path)?.remote;
    const languages = release ? languagesOf(release) : ['en' as const];
    return languages.map((language) => ({ path, language, languages }));
  });
}

function robotsOf(origin: string, releases: Release[]): string {
  const privatePrefixes = releases.flatMap(({ mounts }) =>
    mounts.flatMap(({ roles, prefix }) => (roles ? [prefix] : [])),
  );
  const rules = LANGUAGES.flatMap((language) =>
    [paths.auth(), ...privatePrefixes].map((prefix) => `Disallow: ${inLanguage(language, prefix)}`),
  );
  return ['User-agent: *', ...rules, '', `Sitemap: ${origin}/sitemap.xml`, ''].join('\n');
}

async function fileAt(ctx: Context, { apiUrl, liveReleases }: Sources): Promise<TextFile> {
  const manifest = WEB_MANIFESTS.get(ctx.path);
  if (manifest) return { type: 'application/manifest+json', body: JSON.stringify(manifest) };

  const client = apiClient(apiUrl, headersOf(ctx));
  const [site, releases] = await Promise.all([client(getSite), liveReleases()]);
  const origin = originOf(site, ctx) ?? '';
  const sitemap = SITEMAP_PATH.exec(ctx.path);
  if (!sitemap) return { type: 'text', body: robotsOf(origin, releases) };

  const part = sitemap[1] ? Number(sitemap[1]) : undefined;
  return { type: 'xml', body: sitemapOf(origin, await indexablePages(client, releases), part) };
}

/** Serves robots.txt, the sitemap and the web manifests. */
export function crawlerFiles(sources: Sources): Middleware {
  return async (ctx, next) => {
    if (!['/robots.txt', ...WEB_MANIFESTS.keys()].includes(ctx.path) && !SITEMAP_PATH.test(ctx.path))
      return next();
    try {
      const { type, body } = await fileAt(ctx, sources);
      if (!body) return;
      ctx.set('Cache-Control', 'public, max-age=3600');
      ctx.type = type;
      ctx.body = body;
    } catch (error) {
      // A crawler comes back after a 503, but would believe a sitemap with pages missing.
      sources.onError(error, ctx.path);
      ctx.status = 503;
    }
  };
}
