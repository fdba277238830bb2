import { type Outgoing, type Provider, Refused, TIMEOUT_MS } from '../channel';
import type { Sms } from '../payloads';
import { filledTemplate, type SmsSettings } from './sms-templates';

export function msg91({ url, authKey, ...settings }: SmsSettings): Provider<Sms> {
  async function send({ recipient, payload }: Outgoing<Sms>): Promise<undefined> {
    const { id, variables } = filledTemplate(payload, settings);
    if (!id && (payload.linked || payload.template === 'code'))
      throw new Refused(`MSG91's template for ${payload.template} is not set up`);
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
  }

  /** This call answers in plain text, with `Valid` or an error's number. */
  async function check(): Promise<string> {
    const address = new URL(`/api/validate.php?${new URLSearchParams({ authkey: authKey })}`, url);
    const response = await fetch(address, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
    const answer = (await response.text()).trim();
    if (response.ok && /^valid$/i.test(answer)) return 'MSG91 accepts the key';
    if (!response.ok) throw new Error(`MSG91 answered ${response.status}. Check MSG91_URL`);
    throw new Error(`MSG91 does not accept MSG91_AUTH_KEY. It answered: ${answer.slice(0, 80)}`);
  }
  return { send, check };
}
