import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const DOCS = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'shell/releases/README.md', ...DOCS.map((name) => join('docs', name))];

/** A page without its code samples. */
const proseOf = (page) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links and paths in %s lead somewhere', (page) => {
  const prose = proseOf(page);
  const deadLinks = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  const deadPaths = [
    ...prose.matchAll(/`((?:api|cli|shell|shared-ui|mfe-\w+)\/(?:src|server|contract)[\w./-]*)`/g),
  ].filter(([, path]) => !existsSync(path));
  expect([...deadLinks, ...deadPaths].map(([text]) => text)).toEqual([]);
});
