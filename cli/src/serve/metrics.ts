import type { RequestListener } from 'node:http';
import type { Resources } from '@nikhaar/api';
import type { Gauge, Histogram } from 'prom-client';

export interface Metrics {
  durations: Histogram<'method' | 'route' | 'status'>;
  open: Gauge;
  watchDatabase: (db: Resources['db']) => void;
  /** For a port of its own: the site's port never serves metrics. */
  answer: RequestListener;
}

export async function createMetrics(): Promise<Metrics> {
  const { collectDefaultMetrics, Gauge, Histogram, register } = await import('prom-client');
  collectDefaultMetrics();

  return {
    durations: new Histogram({
      name: 'nikhaar_request_duration_seconds',
      help: 'Time from the start of a request to the end of its answer',
      labelNames: ['method', 'route', 'status'],
    }),
    open: new Gauge({ name: 'nikhaar_open_requests', help: 'Requests that are being answered' }),

    watchDatabase({ client: { pool } }): void {
      new Gauge({
        name: 'nikhaar_database_connections',
        help: 'Connections that are used or free, and queries that wait for one',
        labelNames: ['state'],
        collect(): void {
          this.set({ state: 'used' }, pool.numUsed());
          this.set({ state: 'free' }, pool.numFree());
          this.set({ state: 'awaited' }, pool.numPendingAcquires());
        },
      });
    },

    async answer(request, response): Promise<void> {
      if (request.url?.split('?')[0] !== '/metrics') response.writeHead(404).end();
      else response.setHeader('Content-Type', register.contentType).end(await register.metrics());
    },
  };
}
