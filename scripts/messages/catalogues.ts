import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { type Catalogue, LANGUAGES } from '../../api/contract/src';
import { ROOT } from '../stamp.js';

export const OTHER_LANGUAGES = LANGUAGES.filter((language) => language !== 'en');

export function fileOf(folder: string, language: string): string {
  return join(ROOT, folder, `${language}.json`);
}

export function readCatalogue(folder: string, language: string): Catalogue {
  return JSON.parse(readFileSync(fileOf(folder, language), 'utf8'));
}

function namesOf(element: MessageFormatElement): string[] {
  if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
  if (element.type === TYPE.tag) return [`<${element.value}>`, ...element.children.flatMap(namesOf)];
  const options = 'options' in element ? Object.values(element.options) : [];
  return [element.value, ...options.flatMap(({ value }) => value.flatMap(namesOf))];
}

/** A message's values and `<tags>`. It throws if the message is not in ICU's syntax. */
export function placeholdersOf(message: string): string[] {
  if (message.includes('::')) throw new Error('Pages are built without the parser of skeletons.');
  return [...new Set(parse(message).flatMap(namesOf))].sort();
}

/** What is wrong with one language's catalogue. */
export function problemsOf(wanted: string[], catalogue: Catalogue): string[] {
  const unused = Object.keys(catalogue).filter((message) => !wanted.includes(message));
  const faults = wanted.flatMap((message) => {
    const translation = catalogue[message];
    if (!translation) return `Not translated: ${message}`;
    try {
      const isSame = placeholdersOf(message).join() === placeholdersOf(translation).join();
      return isSame ? [] : `Its placeholders differ: ${message}`;
    } catch {
      return `Not in ICU's syntax: ${message}`;
    }
  });
  return [...faults, ...unused.map((message) => `No longer used: ${message}`)];
}
