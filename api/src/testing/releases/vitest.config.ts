import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from '../../../../vitest.config.ts';

if (!/^\d+$/.test(process.env.FORMAT ?? ''))
  throw new Error('Set FORMAT to the number of the released format.');

const test = { ...sharedTestOptions, include: ['api/src/testing/releases/record.ts'] };
const globalSetup = 'api/src/testing/servers/mysql-server.ts';

export default defineConfig({
  test: {
    projects: [{ test: { ...test, name: 'embedded' } }, { test: { ...test, name: 'mysql', globalSetup } }],
  },
});
