import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from './vitest.config.ts';

export default defineConfig({
  test: { ...sharedTestOptions, include: ['cli/src/*.package.test.ts'], testTimeout: 600_000 },
});
