import { LANGUAGES } from '@nikhaar/contract';
import { type Outgoing, type Provider, Refused, TIMEOUT_MS } from '../channel';
import type { WhatsApp } from '../payloads';
import { templateName, WHATSAPP_TEMPLATES } from './templates';

export interface WhatsAppSettings {
  /** The Graph API's address, with its version. */
  base: string;
  token: string;
  numberId: string;
  accountId: string;
  /** Signs webhooks. */
  appSecret: string;
  /** What Meta says when the operator registers the webhook. */
  verifyToken: string;
}

export interface MetaError {
  code?: number;
  message?: string;
  error_data?: { details?: string };
}

/** Meta's own trouble, and its limits on rate. Any other error would only be repeated. */
const PASSING = [1, 2, 4, 80007, 130429, 131000, 131016, 131056];
const NO_SUCH_TEMPLATE = 132001;

export function describeError({ code, message, error_data }: MetaError): string {
  return `WhatsApp error ${code}: ${error_data?.details ?? message ?? 'no reason given'}`;
}

/** Meta repeats this in each report, which so finds its message even when the reply was lost. */
export function referenceOf({ id, created_at }: Pick<Outgoing<unknown>, 'id' | 'created_at'>): string {
  return `${id}.${created_at}`;
}

function componentsOf(message: Outgoing<WhatsApp>): object[] {
  const { template, values, path } = message.payload;
  // A variable may hold no line break, tab or run of spaces.
  const text = (value: string): object => ({ type: 'text', text: value.replace(/\s+/g, ' ') });
  const suffix = template === 'code' ? values[0] : path?.slice(1);
  const buttons = [
    WHATSAPP_TEMPLATES[template].reply && {
      sub_type: 'quick_reply',
      parameters: [{ type: 'payload', payload: referenceOf(message) }],
    },
    suffix && { sub_type: 'url', parameters: [text(suffix)] },
  ].flatMap((button) => button || []);
  return [
    { type: 'body', parameters: values.map(text) },
    ...buttons.map((button, index) => ({ type: 'button', index: String(index), ...button })),
  ];
}

export function cloudApi({ base, token, numberId, accountId }: WhatsAppSettings): Provider<WhatsApp> {
  async function ask<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await fetch(`${base}/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = (await response.json().catch(() => null)) as (Answer & { error?: MetaError }) | null;
    if (response.ok && answer) return answer;
    const code = answer?.error?.code;
    if (!answer?.error || code === undefined) throw new Error(`WhatsApp answered ${response.status}`);
    throw new (PASSING.includes(code) ? Error : Refused)(describeError(answer.error), { cause: code });
  }

  async function send(
    message: Outgoing<WhatsApp>,
    code = message.payload.language,
  ): Promise<string | undefined> {
    const name = templateName(message.payload.template);
    try {
      const { messages } = await ask<{ messages?: { id: string }[] }>(`${numberId}/messages`, {
        messaging_product: 'whatsapp',
        to: message.recipient,
        type: 'template',
        template: { name, language: { code }, components: componentsOf(message) },
        biz_opaque_callback_data: referenceOf(message),
      });
      return messages?.[0]?.id;
    } catch (error) {
      // Each language is approved by itself, and English is better than nothing.
      if ((error as Error).cause === NO_SUCH_TEMPLATE && code !== 'en') return send(message, 'en');
      throw error;
    }
  }

  async function check(): Promise<string> {
    const number = await ask<{ display_phone_number: string }>(`${numberId}?fields=display_phone_number`);
    const { data } = await ask<{ data: { name: string; language: string; status: string }[] }>(
      `${accountId}/message_templates?fields=name,status,language&limit=250`,
    );
    const unready = Object.keys(WHATSAPP_TEMPLATES)
      .map(templateName)
      .flatMap((name) =>
        LANGUAGES.flatMap((language) => {
          const found = data.find((each) => each.name === name && each.language === language);
          return found?.status === 'APPROVED'
            ? []
            : `${name} in ${language} (${found?.status.toLowerCase() ?? 'missing'})`;
        }),
      );
    if (unready.length > 0) throw new Error(`These templates are not approved: ${unready.join(', ')}`);
    return `Meta accepts the token for ${number.display_phone_number}, and every template is approved`;
  }
  return { send, check };
}
