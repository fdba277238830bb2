import escapeHtml from 'escape-html';

/** The protocol allows 50,000, but a smaller file is quicker to make and to fetch. */
export const ADDRESSES_PER_FILE = 10_000;

function listOf(root: string, entry: string, addresses: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...addresses.map((address) => `<${entry}><loc>${escapeHtml(address)}</loc></${entry}>`),
    `</${root}>\n`,
  ].join('\n');
}

/** sitemap.xml, which becomes an index of numbered parts when one file is too few, or one such part. */
export function sitemapOf(origin: string, paths: string[], part?: number): string | undefined {
  const parts = Math.ceil(paths.length / ADDRESSES_PER_FILE);
  if (part === undefined && parts > 1) {
    const files = Array.from({ length: parts }, (_, index) => `${origin}/sitemap-${index + 1}.xml`);
    return listOf('sitemapindex', 'sitemap', files);
  }
  if (part !== undefined && part > parts) return undefined;

  const start = ((part ?? 1) - 1) * ADDRESSES_PER_FILE;
  const addresses = paths.slice(start, start + ADDRESSES_PER_FILE).map((path) => origin + path);
  return listOf('urlset', 'url', addresses);
}
