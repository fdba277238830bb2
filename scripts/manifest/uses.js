// What a remote uses is read from the names in its code. That errs towards listing too much, and so towards refusing.
import { readFileSync } from 'node:fs';
import { evaluate } from './evaluate.js';
import { importsFrom, modulesIn } from './modules.js';

/** @import { Compilation } from '@rspack/core' */
/** @import { Call, CallFields } from '../../api/contract/src' */

/** These name every field and token, whether or not a page uses it. */
const DEFINITIONS = /node_modules|api[\\/]contract[\\/]|theme[\\/](tokens|token-values)\.ts$/;
const COMMENT = /(?<=^|[\s{(])\/\*.*?\*\/|^\s*\/\/[^\n]*/gms;

/**
 * The remote's own code, and what it bundles of the design system.
 * @param {Compilation} compilation
 * @returns {string}
 */
function codeIn(compilation) {
  return modulesIn(compilation)
    .flatMap(({ resource = '' }) => (/\.tsx?$/.test(resource) && !DEFINITIONS.test(resource) ? resource : []))
    .sort()
    .map((file) => readFileSync(file, 'utf8').replace(COMMENT, ''))
    .join('\n');
}

/**
 * Addresses of the API that the code writes out itself, such as `/api/offers/${id}`.
 * @param {string} code
 * @returns {CallFields}
 */
function writtenCalls(code) {
  const addresses = code.match(/(?<=['"`])\/api(\/([\w.-]+|:\w+|\$\{[^}]*\}))+(?=['"`?])/g) ?? [];
  return Object.fromEntries(
    addresses.map((path) => [`ANY ${path.replace(/:\w+|\$\{[^}]*\}/g, '{id}')}`, []]),
  );
}

/**
 * The API's calls and fields that a build uses, and the shell's CSS variables.
 * @param {Compilation} compilation
 * @returns {Promise<{ calls: CallFields, tokens: string[] }>}
 */
export async function usesOf(compilation) {
  const { contract, TOKEN_VALUES, callFieldsIn, openApiDocument } =
    /** @type {{ contract: Record<string, Call>, TOKEN_VALUES: Record<string, object> } & typeof import('../../api/contract/src/openapi')} */ (
      await evaluate(`
        export * as contract from '@nikhaar/contract';
        export * from '@nikhaar/contract/openapi';
        export { TOKEN_VALUES } from '@nikhaar/shared-ui';`)
    );
  const code = codeIn(compilation);
  const words = new Set(code.match(/\w+/g));

  const imported = importsFrom(compilation, '@nikhaar/contract')
    .flatMap((name) => contract[name] ?? [])
    .filter(({ method, path }) => method && path);
  const calls = Object.entries(callFieldsIn(openApiDocument(imported))).map(([call, fields]) => [
    call,
    fields.filter((field) =>
      field
        .split('.')
        .slice(1)
        .every((name) => words.has(name)),
    ),
  ]);

  const named = new Set(code.match(/\b\w+\.\w+/g));
  const tokens = Object.entries(TOKEN_VALUES).flatMap(([group, values]) =>
    Object.keys(values).flatMap((name) => (named.has(`${group}.${name}`) ? `--${group}-${name}` : [])),
  );
  const written = code.match(
    new RegExp(`(?<=var\\()--(${Object.keys(TOKEN_VALUES).join('|')})-\\w+(?=\\))`, 'g'),
  );
  return {
    calls: { ...writtenCalls(code), ...Object.fromEntries(calls) },
    tokens: [...new Set([...tokens, ...(written ?? [])])].sort(),
  };
}
