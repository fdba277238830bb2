import { defineConfig } from 'cypress';
import { build } from 'esbuild';

/** Cypress's own bundler, webpack with ts-loader, takes seconds for each spec. */
async function bundle({ filePath, outputPath }) {
  // Only a spec's lines are worth naming in a failure. The support file is mostly libraries.
  const sourcemap = filePath.endsWith('.cy.ts') && 'inline';
  await build({ entryPoints: [filePath], outfile: outputPath, bundle: true, sourcemap });
  return outputPath;
}

export default defineConfig({
  e2e: {
    specPattern: 'cypress/e2e/**/*.cy.ts',
    setupNodeEvents(on, { isTextTerminal }) {
      // `cypress open` keeps its window, and the bundler that watches for changes.
      if (!isTextTerminal) return;
      on('file:preprocessor', bundle);
      // A page keeps its own size, and is drawn smaller. Without a graphics card, each pixel costs CPU time.
      on('before:browser:launch', ({ name }, options) => {
        if (name === 'electron') Object.assign(options.preferences, { width: 720, height: 500 });
        return options;
      });
    },
  },
  viewportWidth: 1280,
  viewportHeight: 900,
  defaultCommandTimeout: 15_000,
  requestTimeout: 15_000,
  // The header is sticky, and would cover whatever Cypress scrolls to the top.
  scrollBehavior: 'center',
  fixturesFolder: false,
  video: false,
  // No page tries to leave its frame, so Cypress need not unpack and search every script for that.
  modifyObstructiveCode: false,
  // Cypress otherwise strips the whole policy, and a page that breaks it would pass.
  experimentalCspAllowList: ['default-src', 'script-src', 'form-action'],
});
