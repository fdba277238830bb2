import { createECDH } from 'node:crypto';
import { generateRequestDetails, type PushSubscription } from 'web-push';
import { Gone, type Provider, Refused, TIMEOUT_MS } from '../channel';
import type { Push } from '../payloads';

export interface PushSettings {
  publicKey: string;
  privateKey: string;
  /** Whom a push service contacts about abuse: the site's address. */
  subject: string;
  /** The origin of a stand-in, which is allowed beside the browsers' own services. */
  standIn: string | undefined;
}

/** Those of Chrome and the browsers built on it, Firefox, Edge and Safari. */
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.notify\.windows\.com|[\w-]+\.push\.apple\.com)$/;

/** How long a service keeps news for a phone that is off. By then the diary itself has been looked at. */
const TTL_SECONDS = 12 * 60 * 60;

/** A user supplies the endpoint, so anything else would let them aim the server at an address of their choice. */
export function isPushService(endpoint: string, { standIn }: PushSettings): boolean {
  const url = URL.parse(endpoint);
  return (
    url !== null &&
    !url.username &&
    !url.password &&
    (PUSH_SERVICES.test(url.origin) || url.origin === standIn)
  );
}

export function publicKeyOf(privateKey: string): string {
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(privateKey, 'base64url');
  return pair.getPublicKey('base64url');
}

/** The encrypted and signed request. It throws if the subscription's keys are not keys. */
export function requestFor(
  subscription: PushSubscription,
  text: string,
  settings: PushSettings,
): RequestInit {
  const { headers, body } = generateRequestDetails(subscription, text, {
    vapidDetails: settings,
    TTL: TTL_SECONDS,
    urgency: 'high',
  });
  return { method: 'POST', headers, body: new Uint8Array(body) };
}

/** A message's `recipient` is the subscription, as JSON. */
export function webPush(settings: PushSettings): Provider<Push> {
  return {
    async send({ recipient, payload: { device: _, ...news } }) {
      const subscription: PushSubscription = JSON.parse(recipient);
      if (!isPushService(subscription.endpoint, settings)) throw new Gone('That is no longer a push service');
      const response = await fetch(subscription.endpoint, {
        ...requestFor(subscription, JSON.stringify(news), settings),
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      const { ok, status } = response;
      if (ok) return undefined;
      const says = `The push service answered ${status}`;
      if (status === 404 || status === 410) throw new Gone(`${says}: the device has unsubscribed`);
      if (status === 401 || status === 403) throw new Refused(`${says}: has VAPID_PRIVATE_KEY changed?`);
      throw new (status === 429 || status >= 500 ? Error : Refused)(says);
    },

    // A push service can be asked nothing without a subscription.
    async check() {
      if (new URL(settings.subject).hostname === 'localhost')
        throw new Error('Apple refuses pushes from a site whose PUBLIC_URL is on localhost');
      return 'The key is sound. To try it, turn on notifications on the Today page, which sends one';
    },
  };
}
