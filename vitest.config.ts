import { defineConfig } from 'vitest/config';

export const sharedTestOptions = {
  // Far from IST, so that code which leans on the machine's zone fails.
  env: { TZ: 'America/Los_Angeles' },
  maxWorkers: '100%',
  // Files share a worker's loaded modules, which halves the run. No test mocks a module.
  isolate: false,
  testTimeout: 60_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    ...sharedTestOptions,
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules', '**/dist', '**/*.{servers,package}.test.ts'],
  },
});
