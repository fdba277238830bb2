import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** @import { Catalogue, Mount, NavigationLink } from '../../api/contract/src' */

/**
 * What a remote's links and notices say, by language. The shell shows them without loading the remote's catalogue.
 * @param {string} folder
 * @param {NavigationLink[]} links
 * @param {Mount[]} mounts
 * @returns {Record<string, Catalogue> | undefined}
 */
export function labelsOf(folder, links, mounts) {
  const messages = join(folder, 'messages');
  if (!existsSync(messages)) return undefined;
  const notices = mounts.flatMap(({ notices }) => (notices ? Object.values(notices) : []));
  const used = new Set([
    ...links.flatMap(({ label, group }) => [label, group]),
    ...notices.flatMap(({ title, text }) => [title, text]),
  ]);
  return Object.fromEntries(
    readdirSync(messages)
      .filter((file) => file.endsWith('.json'))
      .map((file) => {
        const entries = Object.entries(JSON.parse(readFileSync(join(messages, file), 'utf8')));
        return [
          basename(file, '.json'),
          Object.fromEntries(entries.filter(([english]) => used.has(english))),
        ];
      }),
  );
}
