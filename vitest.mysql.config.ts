import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from './vitest.config.ts';

export default defineConfig({
  test: {
    ...sharedTestOptions,
    include: ['api/src/**/*.test.ts', 'cli/src/**/*.servers.test.ts'],
    globalSetup: 'api/src/testing/servers/mysql-server.ts',
  },
});
