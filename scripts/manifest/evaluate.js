import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const require = createRequire(import.meta.url);

/** The project's own packages are TypeScript, so they are bundled. Node loads the libraries itself. */
const BUNDLED = /^(\.|\/|[A-Z]:|@nikhaar\/)/;

/**
 * Runs a module that may import the project's TypeScript, and gives its exports.
 * @param {string} contents
 * @returns {Promise<Record<string, unknown>>}
 */
export async function evaluate(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    jsx: 'automatic',
    logLevel: 'silent',
    plugins: [
      {
        name: 'libraries',
        setup: ({ onResolve }) =>
          onResolve({ filter: /./ }, ({ path }) =>
            BUNDLED.test(path) ? undefined : { external: true, sideEffects: false },
          ),
      },
    ],
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0]?.text ?? '', ['module', 'require'])(module, require);
  return module.exports;
}
