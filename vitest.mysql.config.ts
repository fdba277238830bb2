import { defineConfig } from 'vitest/config';
import { sharedTestOptions } from './vitest.config.ts';

/** These open no database, or none that decides their result, so `npm test` is enough for them. */
const SAME_ON_BOTH = [
  'features/identity/second-factor/totp',
  'features/imports/services/{amounts,rate-card}',
  'features/releases/scrub',
  'platform/{phone,config/config,db/mysql/address,outbox/email/smtp,store/disk,store/s3,throttle/network}',
  'platform/http/{openapi,upload-line}',
  'schedule/**/*',
  'vocabulary/*',
  'whole-api/{bad-input/bounds,faults/silent-api}',
];

export default defineConfig({
  test: {
    ...sharedTestOptions,
    include: ['api/src/**/*.test.ts', 'cli/src/**/*.servers.test.ts'],
    exclude: SAME_ON_BOTH.map((name) => `api/src/${name}.test.ts`),
    globalSetup: 'api/src/testing/servers/mysql-server.ts',
  },
});
