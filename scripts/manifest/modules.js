/** @import { Compilation, Module } from '@rspack/core' */

/**
 * The modules that made it into a build, each once.
 * @param {Compilation} compilation
 * @returns {(Module & { resource?: string })[]}
 */
export function modulesIn({ chunks, chunkGraph }) {
  const modules = [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((/** @type {Module & { modules?: Module[] }} */ module) => module.modules ?? module);
  return [...new Set(modules)];
}

/**
 * The names that those modules import from a library.
 * @param {Compilation} compilation
 * @param {string} library
 * @returns {string[]}
 */
export function importsFrom(compilation, library) {
  const names = modulesIn(compilation)
    .flatMap(({ dependencies }) => dependencies)
    .flatMap(({ request, ids }) => (request === library && ids?.[0]) || []);
  return [...new Set(names)].sort();
}
