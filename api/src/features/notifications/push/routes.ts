import { APPS, ApiError, getPush, MINUTE_MS, subscribeToPush, unsubscribeFromPush } from '@nikhaar/contract';
import type { Config } from '../../../platform/config/config';
import { transact } from '../../../platform/db/transaction';
import { hashOf } from '../../../platform/hash';
import { handle, type Route } from '../../../platform/http/handle';
import { invalid } from '../../../platform/http/refusals';
import { isPushService, type PushSettings, requestFor } from '../../../platform/outbox/push/web-push';
import { SessionRow, sessionIdOf } from '../../identity';
import { devicesAt, queuePush } from './queue-push';

const NO_PUSH = { push: null, push_id: null };

/** A demo sends nothing, so it offers nothing. */
const settingsOf = ({ demo, push }: Config): PushSettings | undefined => (demo ? undefined : push);

export const pushRoutes: Route[] = [
  handle(getPush, async ({ ctx, db, config }) => {
    const session = await SessionRow.query(db).findById(sessionIdOf(ctx) as string);
    return {
      public_key: settingsOf(config)?.publicKey ?? null,
      endpoint: session?.push ? JSON.parse(session.push).endpoint : null,
    };
  }),

  handle(subscribeToPush, async ({ ctx, db, config, user, body, now }) => {
    const settings = settingsOf(config);
    if (!settings)
      throw new ApiError(404, {
        code: 'push_not_configured',
        message: 'This site does not send notifications',
      });
    if (!isPushService(body.endpoint, settings))
      throw invalid('endpoint', "This browser's push service is not one that the site sends to");
    try {
      requestFor(body, 'trial', settings);
    } catch {
      throw invalid('keys', "The subscription's keys are not ones that a browser makes");
    }

    const [sid, push_id] = [sessionIdOf(ctx) as string, hashOf(body.endpoint)];
    await transact(db, { userId: user.id }, async (trx) => {
      const isKnown = await SessionRow.query(trx).findOne({ sid, push_id });
      // A browser has one user at a time.
      await SessionRow.query(trx).where({ push_id }).patch(NO_PUSH);
      await SessionRow.query(trx)
        .findById(sid)
        .patch({ push_id, push: JSON.stringify(body) });
      const [device] = isKnown ? [] : await devicesAt(trx, now).where({ sid });
      if (!device) return;
      const news = {
        title: 'Notifications are on',
        body: 'Requests, moves and cancellations will show here.',
        path: APPS[user.role === 'salon_owner' ? 'dashboard' : 'my-day'].path,
        tag: 'welcome',
      };
      await queuePush(trx, device, { kind: 'push_welcome', uselessAt: now + 10 * MINUTE_MS }, news, now);
    });
    return { public_key: settings.publicKey, endpoint: body.endpoint };
  }),

  handle(unsubscribeFromPush, async ({ ctx, db }) => {
    await SessionRow.query(db)
      .findById(sessionIdOf(ctx) as string)
      .patch(NO_PUSH);
  }),
];
