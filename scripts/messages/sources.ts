import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { TAGLINE } from '../../api/contract/src';
import { ROOT } from '../stamp.js';
import { type Found, type Message, scan } from './scan';

interface Source {
  /** Files and folders whose text goes through `t`. */
  code?: string[];
  /** Those of them that only owners or admins see. */
  except?: RegExp;
  /** Files whose plain strings are the messages, because they are translated where they are shown. */
  plain?: string[];
  /** Messages that come as data, such as the names of categories. */
  data?: readonly string[];
}

/** Each folder of catalogues, and where its messages are written. */
export const SOURCES: Record<string, Source> = {
  'shared-ui/messages': {
    code: [
      'shared-ui/src/salon/money/package-history.tsx',
      'shared-ui/src/language',
      'shared-ui/src/salon/deposit',
    ],
    data: [TAGLINE],
  },
  'shell/messages': {
    code: ['shell/src'],
    except: /second-factor-gate|preview-banner|error-report/,
  },
  'shell/messages/errors': {},
  'mfe-booking/messages': {
    code: ['mfe-booking/src'],
    except: /my-day/,
    plain: ['mfe-booking/src/navigation.ts', 'mfe-booking/rspack.config.js'],
  },
  'mfe-discovery/messages': {
    plain: ['mfe-discovery/src/navigation.ts'],
  },
  'mfe-marketing/messages': { plain: ['mfe-marketing/src/navigation.ts'] },
};

function filesIn(place: string): string[] {
  if (statSync(join(ROOT, place)).isFile()) return [place];
  return readdirSync(join(ROOT, place), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => `${place}/${name.replaceAll(sep, '/')}`);
}

export function placeOf({ node }: Found): string {
  const file = node.getSourceFile();
  return `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

/** What a catalogue must translate, the calls that ask for it, and the English that nothing translates. */
export function readSource({ code = [], except, plain = [], data = [] }: Source): {
  wanted: string[];
  messages: Message[];
  english: Found[];
} {
  const plainFiles = plain.flatMap(filesIn);
  const scans = [...new Set([...code.flatMap(filesIn), ...plainFiles])]
    .filter((file) => !except?.test(file))
    .map((file) => {
      const { messages, english } = scan(file, readFileSync(join(ROOT, file), 'utf8'));
      const isMessage = ({ text }: Found): boolean => plainFiles.includes(file) && !/\{\}|\(\)$/.test(text);
      return {
        messages: [...messages, ...english.filter(isMessage)],
        english: english.filter((found) => !isMessage(found)),
      };
    });
  const messages = scans.flatMap(({ messages }) => messages);
  return {
    wanted: [...new Set([...messages.map(({ text }) => text), ...data])].sort(),
    messages,
    english: scans.flatMap(({ english }) => english),
  };
}
