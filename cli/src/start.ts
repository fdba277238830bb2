import type { RequestListener } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { constants } from 'node:zlib';
import { type Config, createLog, DEMO_PASSWORD, DEMO_USERNAMES, readConfig, StartError } from '@nikhaar/api';
import { PRODUCT_NAME } from '@nikhaar/contract';
import compress from 'koa-compress';
import { refuseProxied } from './demo-mode';
import { startApi } from './serve/api-part';
import { createApp } from './serve/create-app';
import type { DevelopmentOptions } from './serve/development';
import { forwardApi } from './serve/forward-api';
import { identify } from './serve/identify';
import { listen } from './serve/listen';
import { createMetrics } from './serve/metrics';
import { observe } from './serve/observe';
import { securityHeaders } from './serve/security-headers';
import { announceStop, drain, stopSignal } from './serve/shutdown';
import { notReadyUntil } from './serve/warm-up';
import { startWeb } from './serve/web-part';

export const PARTS = ['all', 'api', 'web'] as const;

const starting: RequestListener = (_, response) =>
  response.writeHead(503, { 'Retry-After': 2 }).end('Starting…');

function apiUrlOf({ apiUrl }: Config): string {
  if (!apiUrl) throw new StartError('The web server alone needs API_URL, the address of the API.');
  return apiUrl;
}

export async function start(
  part: (typeof PARTS)[number],
  { local = false, ...development }: { local?: boolean } & DevelopmentOptions,
): Promise<void> {
  const config = readConfig(process.env);
  const log = createLog(config.logLevel);
  // Ports are taken first, so that a clash stops the start before anything is written.
  const site = await listen(config);
  site.server.on('request', starting);
  const scraped = config.metrics && (await listen(config.metrics, 'METRICS_'));
  const metrics = scraped && (await createMetrics());
  if (metrics) scraped.server.on('request', metrics.answer);

  const api = part === 'web' ? undefined : await startApi({ config, log, metrics, siteUrl: site.url, local });
  const apiUrl = api?.url ?? apiUrlOf(config);
  const web = part === 'api' ? [] : await startWeb(config, log, apiUrl, development);

  const stopping = stopSignal();
  const app = createApp(log, [
    identify(config.trustedProxies, log),
    observe(metrics, api?.isLocalDemo ? 'debug' : 'info'),
    ...(api?.isLocalDemo ? [refuseProxied] : []),
    securityHeaders(config),
    announceStop(stopping),
    ...(api ? [notReadyUntil(api.warm)] : []),
    compress({ br: { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } } }),
    api?.middleware ?? forwardApi(apiUrl),
    ...web,
  ]);
  site.server.off('request', starting).on('request', app);

  stopping.addEventListener('abort', async () => {
    log.info('Stopping');
    await setTimeout(config.shutdownDelayMs);
    await drain(site.server);
    await Promise.all([api?.stop(), scraped && drain(scraped.server)]);
  });

  await api?.warm;
  if (scraped) console.log(`Metrics are at ${scraped.url}/metrics`);
  for (const line of api?.advice ?? []) console.log(line);
  console.log(`${PRODUCT_NAME} is ready at ${site.url}`);
  if (api?.isDemo) console.log(`Demo logins: ${DEMO_USERNAMES.join(', ')} (password ${DEMO_PASSWORD})`);
}
