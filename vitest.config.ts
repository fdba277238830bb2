import { defineConfig } from 'vitest/config';

export const sharedTestOptions = {
  // Far from IST, so that code which leans on the machine's zone fails.
  env: { TZ: 'America/Los_Angeles' },
  maxWorkers: '100%',
  // Files share a worker's loaded modules, which halves the run. No test mocks a module.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 180_000,
};

// A project's own number of workers would overrule `--maxWorkers`.
const { maxWorkers, ...options } = sharedTestOptions;
const exclude = ['**/node_modules', '**/dist', '**/*.{servers,package}.test.ts'];

export default defineConfig({
  test: {
    maxWorkers,
    // Projects never share a worker, so no server test sees a DOM.
    projects: [
      { test: { ...options, name: 'node', include: ['**/*.test.ts'], exclude } },
      {
        test: {
          ...options,
          name: 'components',
          include: ['**/*.test.tsx'],
          exclude,
          setupFiles: 'shell/testing/install-dom.ts',
          // Keeps compiled modules between runs, since a page's test loads the API and much of the front end.
          experimental: { fsModuleCache: true },
        },
      },
    ],
  },
});
