import { openUnsubscribePage, paths, unsubscribe } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { changeUser, deadLink, findLink } from '../identity';
import { stopInvitations } from './review-invitations';

export const unsubscribeRoutes: Route[] = [
  // It is not throttled by address, since a few machines of a mail provider call it for all its users.
  handle(unsubscribe, async ({ db, query, now }) => {
    const link = await findLink(db, query.token, 'unsubscribe', now);
    if (!link)
      throw deadLink("This link no longer works. You can turn invitations off in your account's settings.");
    await changeUser(db, link.user_id, stopInvitations);
    return { unsubscribed: true };
  }),

  handle(openUnsubscribePage, async ({ query }) => paths.unsubscribe(query.token)),
];
