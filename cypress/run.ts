// `npm run test:e2e`: Cypress against the production build with demo data. Its arguments go to `cypress run`.
import { DAY_MS, HOUR_MS, MINUTE_MS, minuteOfDay } from '@nikhaar/contract';
import cypress from 'cypress';
import { startOpenIdProvider } from '../api/src/testing/servers/openid-provider';
import { marketingWith } from '../cli/src/testing/built-remotes';
import { nikhaar, startSite } from '../cli/src/testing/start-site';
import { TOO_NEW } from '../scripts/browsers/too-new.js';
import { routePaths } from './route-paths';

// The server runs in Los Angeles and the browser in New York, and both must show Indian time.
process.env.TZ = 'America/New_York';
// Nobody watches the command log in this run, and drawing it slows a long test more with each command.
process.env.CYPRESS_NO_COMMAND_LOG ??= '1';

const provider = await startOpenIdProvider();
const site = await startSite({
  ...provider.settings,
  DEMO: 'true',
  LOG_LEVEL: 'warn',
  RATE_LIMITS: 'off',
  OPERATOR_UPI_ID: 'operator@examplebank',
  OPERATOR_GSTIN: '27AAPFU0939F1ZV',
  OPERATOR_LEGAL_NAME: 'Example Software LLP',
  OPERATOR_ADDRESS: '1 Station Road, Pune 411001',
});
// A second web server, for which the first is the CDN.
const withCdn = await startSite({ DATA_DIR: site.dataDir, API_URL: site.url, CDN_URL: site.url }, ['web']);
// A queue needs the salon open, and a waitlist makes no offer at night. On this site the run starts at 11 AM in India.
const shiftMs = (DAY_MS + 11 * HOUR_MS - minuteOfDay(Date.now()) * MINUTE_MS) % DAY_MS;
const byDay = await startSite({
  LOG_LEVEL: 'warn',
  RATE_LIMITS: 'off',
  CLOCK_SHIFT_MS: String(shiftMs),
  NODE_OPTIONS: `--import ${import.meta.resolve('./shift-clock.js')}`,
});
try {
  const admin = ['create-admin', '--username', 'admin', '--email', 'admin@example.com'];
  await nikhaar(admin, { DATA_DIR: byDay.dataDir, ADMIN_PASSWORD: 'nikhaar-demo' }).exitCode;
  const changedHeading = 'A Changed Heading';
  const changedBuild = await marketingWith(site.dataDir, changedHeading);
  const env = {
    dataDir: site.dataDir,
    changedBuild,
    changedHeading,
    siteWithCdn: withCdn.url,
    byDay: { url: byDay.url, shiftMs },
    routes: await routePaths(),
    tooNew: [...TOO_NEW.members, ...[...TOO_NEW.globals].map((name) => `Window.${name}`)],
  };
  const options = await cypress.cli.parseRunArguments(['cypress', 'run', ...process.argv.slice(2)]);
  const result = await cypress.run({ ...options, env, config: { baseUrl: site.url } });
  if (!('totalFailed' in result)) throw new Error(result.message);

  console.log(`${result.totalPassed} passed, ${result.totalFailed} failed`);
  if (result.totalFailed > 0 || result.totalPassed === 0) {
    console.error(`The server's output:\n${site.run.output}`);
    process.exitCode = 1;
  }
} finally {
  await byDay.stop();
  await withCdn.stop();
  await site.stop();
  await provider.stop();
}
