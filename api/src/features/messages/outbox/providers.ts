import { PRODUCT_NAME } from '@nikhaar/contract';
import { createTransport } from 'nodemailer';
import type { Config, MailSettings } from '../../../config';
import type { Email, MessageRow, Sms } from '../../../db/models/message';
import type { SmsSettings } from '../sms-templates';
import { emailHtml, emailText } from './render-email';

const TIMEOUT_MS = 20_000;

/** The provider has refused this very message, so trying again would not help. */
export class Refused extends Error {}

type Send = (message: MessageRow) => Promise<void>;

/** A channel without one keeps its messages. */
export type Providers = Partial<Record<MessageRow['channel'], Send>>;

function smtp({ url, from }: MailSettings, origin: string): Send {
  const transport = createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  return async ({ id, created_at, recipient, payload }) => {
    const email = payload as Email;
    const calendar = {
      filename: 'appointment.ics',
      contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
    };
    await transport
      .sendMail({
        // The same on every attempt, so that a mailbox can drop a repeat.
        messageId: `<${id}.${created_at}@${from.split('@')[1]}>`,
        from: { name: PRODUCT_NAME, address: from },
        to: { name: '', address: recipient },
        headers: { 'Auto-Submitted': 'auto-generated' },
        subject: email.subject,
        text: emailText(email, origin),
        html: emailHtml(email, origin),
        attachments: email.calendar ? [{ ...calendar, content: email.calendar }] : [],
      })
      .catch((error: Error & { command?: string; responseCode?: number }) => {
        const isRefusal = error.command === 'RCPT TO' && (error.responseCode ?? 0) >= 500;
        throw isRefusal ? new Refused(error.message) : error;
      });
  };
}

function msg91({ url, authKey, templates }: SmsSettings): Send {
  return async ({ recipient, payload }) => {
    const { template, variables } = payload as Sms;
    const response = await fetch(url, {
      method: 'POST',
      headers: { authkey: authKey, accept: 'application/json', 'content-type': 'application/json' },
      body: JSON.stringify({
        template_id: templates[template],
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

/** `url` is where the server listens, for links when there is no `PUBLIC_URL`. A demo sends nothing. */
export function providersOf({ demo, mail, sms, publicUrl }: Config, url: string): Providers {
  return demo ? {} : { email: mail && smtp(mail, publicUrl ?? url), sms: sms && msg91(sms) };
}
