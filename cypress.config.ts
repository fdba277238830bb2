import { defineConfig } from 'cypress';

export default defineConfig({
  e2e: { specPattern: 'cypress/e2e/**/*.cy.ts' },
  viewportWidth: 1280,
  viewportHeight: 900,
  defaultCommandTimeout: 15_000,
  requestTimeout: 15_000,
  // The header is sticky, and would cover whatever Cypress scrolls to the top.
  scrollBehavior: 'center',
  fixturesFolder: false,
  video: false,
  // Cypress otherwise strips the whole policy, and a page that breaks it would pass.
  experimentalCspAllowList: ['default-src', 'script-src', 'form-action'],
});
