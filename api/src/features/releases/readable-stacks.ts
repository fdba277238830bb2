import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { SHELL_FOLDER } from '@nikhaar/contract';
import type { Store } from '../../platform/store/store';

/** Anybody can send a stack, and so choose how many files it names. */
const MOST_MAPS = 30;

const FILE = '(?<file>\\w[\\w.-]{0,99}\\.c?js):(?<line>[1-9]\\d{0,6}):(?<column>[1-9]\\d{0,7})';
/** A place in a remote's browser or server script, or in the shell's. */
const PLACE = new RegExp(
  `(?:https?://[^\\s()]{1,200}?/)?(?:(?:remotes/)?(?<remote>mfe-[a-z\\d-]+/[\\da-f]{12})/(?<server>server/)?|assets/)${FILE}`,
  'g',
);

function mapKeyOf({ remote, server, file }: Record<string, string | undefined> = {}): string {
  return `${remote ? `remotes/${remote}/` : SHELL_FOLDER}maps/${server ?? 'browser/'}${file}.map`;
}

/** Turns each place in a built script into the source file, line and column, where the store has its map. */
export async function readableStacks(store: Store, stacks: string[]): Promise<string[]> {
  const keys = new Set(
    stacks.flatMap((stack) => [...stack.matchAll(PLACE)].map(({ groups }) => mapKeyOf(groups))),
  );
  const maps = new Map<string, TraceMap>();
  for (const key of [...keys].slice(0, MOST_MAPS)) {
    const content = await store.get(key);
    if (content) maps.set(key, new TraceMap(content.toString()));
  }

  return stacks.map((stack) =>
    stack.replace(PLACE, (place, ...rest) => {
      const groups: Record<string, string> = rest.at(-1);
      const map = maps.get(mapKeyOf(groups));
      // A stack counts columns from 1, and a map from 0.
      const found =
        map && originalPositionFor(map, { line: Number(groups.line), column: Number(groups.column) - 1 });
      if (!found || found.source === null) return place;
      return `${found.source.replace('webpack:///', '')}:${found.line}:${found.column + 1}`;
    }),
  );
}
