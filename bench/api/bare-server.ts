// The yardstick: Koa with one route, which reads one row by key through the product's own pool.
import type { AddressInfo } from 'node:net';
import Koa from 'koa';
import { connect } from '../../api/src/platform/db/connect';

const db = connect({ databaseUrl: process.env.DATABASE_URL, dataDir: '' });
const server = new Koa()
  .use(async (ctx) => {
    ctx.body = await db('services').where('id', Number(ctx.query.id)).first();
  })
  .listen(0, '127.0.0.1', () => {
    console.log(`The bare route is ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  });
