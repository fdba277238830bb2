// `node scripts/check-types.js [<folder>...]`: checks each file with its own package's tsconfig.json.
// `tsc` would also report on the packages that it imports, under options that are not theirs.
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './stamp.js';

/** @type {ts.Diagnostic[]} */
const problems = [];

/** @param {string} folder */
function configOf(folder) {
  const path = join(ROOT, folder, 'tsconfig.json');
  const { config, error } = ts.readConfigFile(path, ts.sys.readFile);
  const { options, fileNames, errors } = ts.parseJsonConfigFileContent(config, ts.sys, join(ROOT, folder));
  problems.push(...(error ? [error] : errors));
  return { options, fileNames };
}

/** Every workspace, then the root for the files that are in none. */
function everyFolder() {
  /** @type {{ workspaces: string[] }} */
  const { workspaces } = ts.readConfigFile(join(ROOT, 'package.json'), ts.sys.readFile).config;
  const patterns = workspaces.map((pattern) => `${pattern}/package.json`);
  const manifests = ts.sys.readDirectory(ROOT, ['.json'], [], patterns);
  return [...manifests.map((file) => join(file.slice(ROOT.length), '..')), '.'];
}

// Packages with the same options share a program, so that the contract's types are worked out once for them all.
/** @type {Map<string, { options: ts.CompilerOptions, fileNames: string[] }>} */
const programs = new Map();
const claimed = new Set();
const named = process.argv.slice(2);
for (const { options, fileNames } of (named.length > 0 ? named : everyFolder()).map(configOf)) {
  const key = JSON.stringify(Object.entries(options).sort());
  const own = fileNames.filter((name) => !claimed.has(name));
  for (const name of own) claimed.add(name);
  programs.set(key, { options, fileNames: [...(programs.get(key)?.fileNames ?? []), ...own] });
}

for (const { options, fileNames } of programs.values()) {
  const program = ts.createProgram(fileNames, options);
  problems.push(...program.getOptionsDiagnostics(), ...program.getGlobalDiagnostics());
  for (const file of fileNames.map((name) => program.getSourceFile(name)))
    problems.push(...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file));
}

const format = process.stdout.isTTY ? ts.formatDiagnosticsWithColorAndContext : ts.formatDiagnostics;
process.stdout.write(format(problems, ts.createCompilerHost({})));
process.exitCode = problems.length > 0 ? 1 : 0;
