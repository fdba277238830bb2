import type { Channel } from '../channel';
import type { Push } from '../payloads';
import { webPush } from './web-push';

export const push: Channel<Push> = {
  label: 'Push',
  rings: true,
  open: (config) => config.push && webPush(config.push),
  show: ({ title, body, path }) => ({ subject: title, text: body, link: { label: 'Open', path } }),

  directory: {
    async find(db, { user_id, payload }, now) {
      const session = await db('sessions')
        .where({ user_id, push_id: payload.device })
        .where('expire', '>', now)
        .first('push');
      return session?.push;
    },
    async forget(db, { payload }) {
      await db('sessions').where('push_id', payload.device).update({ push: null, push_id: null });
    },
  },
};
