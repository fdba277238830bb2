import { inLanguage, type Language, tagOf } from '@nikhaar/contract';
import escapeHtml from 'escape-html';

/** The protocol allows 50,000, but a smaller file is quicker to make and to fetch. */
export const ADDRESSES_PER_FILE = 10_000;

/** A page in one of its languages. */
export interface SitemapPage {
  path: string;
  language: Language;
  languages: Language[];
}

const locOf = (address: string): string => `<loc>${escapeHtml(address)}</loc>`;

function entryOf(origin: string, { path, language, languages }: SitemapPage): string {
  const addressIn = (each: Language): string => origin + inLanguage(each, path);
  const alternates = (languages.length > 1 ? languages : []).map(
    (each) => `<xhtml:link rel="alternate" hreflang="${tagOf(each)}" href="${escapeHtml(addressIn(each))}"/>`,
  );
  return locOf(addressIn(language)) + alternates.join('');
}

function listOf(root: string, entry: string, contents: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">`,
    ...contents.map((content) => `<${entry}>${content}</${entry}>`),
    `</${root}>\n`,
  ].join('\n');
}

/** sitemap.xml, which becomes an index of numbered parts when one file is too few, or one such part. */
export function sitemapOf(origin: string, pages: SitemapPage[], part?: number): string | undefined {
  const parts = Math.ceil(pages.length / ADDRESSES_PER_FILE);
  if (part === undefined && parts > 1) {
    const files = Array.from({ length: parts }, (_, index) => `${origin}/sitemap-${index + 1}.xml`);
    return listOf('sitemapindex', 'sitemap', files.map(locOf));
  }
  if (part !== undefined && part > parts) return undefined;

  const start = ((part ?? 1) - 1) * ADDRESSES_PER_FILE;
  const entries = pages.slice(start, start + ADDRESSES_PER_FILE).map((page) => entryOf(origin, page));
  return listOf('urlset', 'url', entries);
}
