import type { Sms } from './payloads';
import { Refused, type Send, TIMEOUT_MS } from './provider';
import { filledTemplate, type SmsSettings } from './sms-templates';

export function msg91({ url, authKey, ...settings }: SmsSettings): Send {
  return async ({ recipient, payload }) => {
    const { id, variables } = filledTemplate(payload as Sms, settings);
    const { template, linked } = payload as Sms;
    if (!id && linked) throw new Refused(`MSG91's template for ${template} is not set up`);
    if (!id)
      throw new Refused('An earlier release wrote this SMS without a link, so it needs MSG91_TEMPLATES');
    const response = await fetch(url, {
      method: 'POST',
      headers: { authkey: authKey, accept: 'application/json', 'content-type': 'application/json' },
      body: JSON.stringify({
        template_id: id,
        short_url: '0',
        realTimeResponse: '1',
        recipients: [{ ...variables, mobiles: recipient.replace('+', '') }],
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // An error can come with status 200, so only the body tells.
    const answer = (await response.json().catch(() => null)) as { type?: string; message?: string } | null;
    if (response.ok && answer?.type === 'success') return;
    // The cause may be a key or a balance that the operator can mend, so every error is tried again.
    throw new Error(`MSG91 answered ${response.status}: ${answer?.message ?? 'no reason given'}`);
  };
}
