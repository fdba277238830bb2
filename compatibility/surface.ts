import { readFileSync, writeFileSync } from 'node:fs';
import { openApiDocument } from '../api/contract/src/openapi';
import { ROUTES } from '../api/src/routes';
import { SHARED_MODULES } from '../shell/src/shared/modules';
import type { Surface } from './breaks';

const OPENAPI = new URL('released/openapi.json', import.meta.url);
const EXPORTS = new URL('released/exports.json', import.meta.url);

/** The others are whole libraries, which their version ranges cover. */
const CHOSEN_HERE = ['@nikhaar/shared-ui/singleton', '@tanstack/react-query', 'react-router'];

export function currentSurface(): Surface {
  const exports = CHOSEN_HERE.map((name) => [name, Object.keys(SHARED_MODULES[name] ?? {}).sort()]);
  return {
    openapi: JSON.parse(JSON.stringify(openApiDocument(ROUTES.map(({ call }) => call)))),
    exports: Object.fromEntries(exports),
  };
}

export function releasedSurface(): Surface {
  const read = (file: URL): string => readFileSync(file, 'utf8');
  return { openapi: JSON.parse(read(OPENAPI)), exports: JSON.parse(read(EXPORTS)) };
}

/** Each path gets one line, so that a diff names the calls that changed. */
export function writeSurface({ openapi: { paths, ...rest }, exports }: Surface): void {
  const lines = Object.entries(paths).map(([path, methods]) => `"${path}":${JSON.stringify(methods)}`);
  writeFileSync(OPENAPI, `${JSON.stringify(rest).slice(0, -1)},"paths":{\n${lines.sort().join(',\n')}\n}}\n`);
  writeFileSync(EXPORTS, `${JSON.stringify(exports, null, 2)}\n`);
}
