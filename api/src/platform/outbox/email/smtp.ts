import { addressOf, PRODUCT_NAME, unsubscribe } from '@nikhaar/contract';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { MailSettings } from '../../config/config';
import { LOOPBACK } from '../../config/network-settings';
import { type Outgoing, type Provider, Refused, TIMEOUT_MS } from '../channel';
import type { Email } from '../payloads';
import { calendarOf, methodOf } from './calendar-file';
import { emailHtml, emailText } from './render-email';

type SmtpError = Error & { command?: string; response?: string; responseCode?: number };

/** Nodemailer's options for it. An operator who sets any of them has decided. */
const TLS_CHOICES = ['requireTLS', 'ignoreTLS', 'opportunisticTLS'];

function mustEncrypt({ password, hostname, searchParams }: URL): boolean {
  return password !== '' && !LOOPBACK.test(hostname) && !TLS_CHOICES.some((name) => searchParams.has(name));
}

/** Servers put off refusing the sender, its login or its machine until they are told the recipient. */
function blamesRecipient(response: string): boolean {
  const words = response.replace(/\S+@\S+/g, '');
  if (/sender/i.test(words)) return false;
  // In the enhanced codes of RFC 3463, 5.1 is about an address and 5.2 about its mailbox.
  const subject = /\b5\.([1-7])\.\d+/.exec(words)?.[1];
  return subject ? ['1', '2'].includes(subject) : !/relay|auth/i.test(words);
}

function isFinal({ command, response = '', responseCode = 0 }: SmtpError): boolean {
  return responseCode >= 500 && (command === 'DATA' || (command === 'RCPT TO' && blamesRecipient(response)));
}

function attachmentsOf({ event, calendar }: Email, from: string, to: string): SendMailOptions['attachments'] {
  const content = event ? calendarOf(event, from, to) : calendar;
  const contentType = `text/calendar; charset=utf-8; method=${event ? methodOf(event) : 'PUBLISH'}`;
  return content ? [{ filename: 'appointment.ics', contentType, content }] : [];
}

function unsubscribeHeaders({ unsubscribeToken: token }: Email, origin: string): Record<string, string> {
  if (!token) return {};
  return {
    'List-Unsubscribe': `<${origin}${addressOf(unsubscribe, { query: { token } })}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

export function smtp(
  { url, from }: MailSettings,
  origin: string,
  connect = createTransport,
): Provider<Email> {
  const transport = connect({
    url,
    requireTLS: mustEncrypt(new URL(url)),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });

  async function send({ id, created_at, recipient, payload: email }: Outgoing<Email>): Promise<undefined> {
    await transport
      .sendMail({
        // The same on every attempt, so that a mailbox can drop a repeat.
        messageId: `<${id}.${created_at}@${from.split('@')[1]}>`,
        from: { name: PRODUCT_NAME, address: from },
        to: { name: '', address: recipient },
        headers: { 'Auto-Submitted': 'auto-generated', ...unsubscribeHeaders(email, origin) },
        subject: email.subject,
        text: emailText(email, origin),
        html: emailHtml(email, origin),
        attachments: attachmentsOf(email, from, recipient),
      })
      .catch((error: SmtpError) => {
        throw isFinal(error) ? new Refused(error.message) : error;
      });
  }

  async function check(): Promise<string> {
    await transport.verify();
    const { host, username } = new URL(url);
    return `${host} answers${username && ' and accepts the login'}`;
  }
  return { send, check };
}
