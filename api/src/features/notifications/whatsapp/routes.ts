import { ApiError, hearFromWhatsApp, verifyWhatsAppWebhook } from '@nikhaar/contract';
import type { Config } from '../../../platform/config/config';
import { isSame } from '../../../platform/hash';
import { handle, type Route } from '../../../platform/http/handle';
import { readRaw } from '../../../platform/http/read-body';
import { invalid, notAllowed } from '../../../platform/http/refusals';
import type { WhatsAppSettings } from '../../../platform/outbox/whatsapp/cloud-api';
import { isSigned, readWebhook } from '../../../platform/outbox/whatsapp/webhook';
import { hearReply, hearStatus } from './hear';

/** Meta's own limit. */
const MOST_KB = 3 * 1024;

function settingsOf({ whatsapp, demo }: Config): WhatsAppSettings {
  if (whatsapp && !demo) return whatsapp;
  throw new ApiError(404, { code: 'phone_not_configured', message: 'WhatsApp is not set up on this site' });
}

function jsonOf(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw invalid('body', 'The request body is not valid JSON');
  }
}

export const whatsAppRoutes: Route[] = [
  handle(verifyWhatsAppWebhook, async ({ config, query }) => {
    if (!isSame(query['hub.verify_token'], settingsOf(config).verifyToken))
      throw notAllowed('That is not WHATSAPP_VERIFY_TOKEN', 'wrong_signature');
    return { name: 'challenge.txt', content: Buffer.from(query['hub.challenge']) };
  }),

  // After a failure Meta sends the whole batch again, and hearing any item twice changes nothing.
  handle(hearFromWhatsApp, async (scope) => {
    const settings = settingsOf(scope.config);
    const body = await readRaw(scope.ctx, MOST_KB);
    if (!isSigned(settings, body, scope.ctx.get('X-Hub-Signature-256')))
      throw notAllowed('The body is not signed with WHATSAPP_APP_SECRET', 'wrong_signature');

    const { statuses, replies } = readWebhook(settings, jsonOf(body));
    for (const reply of replies) await hearReply(scope, reply);
    for (const status of statuses) await hearStatus(scope, status);
    return {};
  }),
];
