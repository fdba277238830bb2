import { resolve } from 'node:path';
import type { Content } from '@nikhaar/contract';
import type { Waits } from '../db/waits';
import { type PushSettings, publicKeyOf } from '../outbox/push/web-push';
import type { SmsSettings } from '../outbox/sms/sms-templates';
import type { WhatsAppSettings } from '../outbox/whatsapp/cloud-api';
import type { S3Settings } from '../store/s3';
import { withPassword } from './database-settings';
import { type Environment, environment } from './environment';

/** A problem that the operator can fix, described in one line. */
export class StartError extends Error {}

export interface GoogleSettings {
  clientId: string;
  clientSecret: string;
  issuer: URL;
}

export interface MailSettings {
  url: string;
  from: string;
}

/** What the operator's own tax invoices say. */
export interface OperatorTax {
  gstin: string;
  name: string;
  address: string;
  prefix: string;
  sac: string;
}

export interface Config {
  port: number;
  host: string;
  /** The proxies whose word is taken for a visitor's address and scheme. */
  trustedProxies: string[];
  /** Where a web server that runs alone finds the API. */
  apiUrl: string | undefined;
  /** Undefined when no metrics are kept. */
  metrics: { host: string; port: number } | undefined;
  /** How long a process that was told to stop goes on serving, while it says that it is not ready. */
  shutdownDelayMs: number;
  dataDir: string;
  databaseUrl: string | undefined;
  databaseWaits: Waits;
  /** Undefined when files are kept in `dataDir`. */
  s3: S3Settings | undefined;
  /** Undefined when `DEMO` is not set, which leaves the choice to the command. */
  demo: boolean | undefined;
  /** The origin that visitors use, when it is not the one that requests arrive with. */
  publicUrl: string | undefined;
  /** Where browsers fetch the remotes' files, when not from the site. */
  cdnUrl: string | undefined;
  logLevel: string;
  rateLimits: boolean;
  adminsNeedSecondFactor: boolean;
  content: Content;
  /** Undefined when Google sign-in is not set up. */
  google: GoogleSettings | undefined;
  /** Undefined when e-mail is only kept. */
  mail: MailSettings | undefined;
  /** Undefined when SMS is only kept. */
  sms: SmsSettings | undefined;
  /** What salons' Razorpay keys are encrypted with. Without it, none are taken. */
  encryptionKey: string | undefined;
  /** In place of Razorpay's own address. */
  razorpayUrl: string | undefined;
  /** Undefined when nothing goes by WhatsApp. */
  whatsapp: WhatsAppSettings | undefined;
  /** Undefined when nothing goes by Web Push. */
  push: PushSettings | undefined;
  /** How many sign-in codes the whole site sends in a day. */
  phoneCodesPerDay: number;
  /** How long a closed account is held before its personal details are erased. */
  eraseAfterDays: number;
  /** Where owners pay for Premium. */
  operatorUpiId: string | undefined;
  /** Undefined when the operator is not registered for GST. */
  operatorTax: OperatorTax | undefined;
  socialUrls: Record<'Instagram' | 'X' | 'YouTube', string | undefined>;
}

function googleSettings(data: Environment): GoogleSettings | undefined {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret, GOOGLE_ISSUER: issuer } = data;
  if (!clientId && !clientSecret && !issuer) return undefined;
  if (!clientId || !clientSecret) {
    throw new StartError('Google sign-in needs both GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.');
  }
  return { clientId, clientSecret, issuer: issuer ?? new URL('https://accounts.google.com') };
}

function mailSettings({ SMTP_URL: url, MAIL_FROM: from }: Environment): MailSettings | undefined {
  if (!url) return undefined;
  if (!from) throw new StartError('SMTP_URL needs MAIL_FROM, the address that e-mail is sent from.');
  return { url, from };
}

function smsSettings(data: Environment): SmsSettings | undefined {
  const { MSG91_AUTH_KEY: authKey, MSG91_TEMPLATES: templates, MSG91_URL: url } = data;
  const { MSG91_LINK_TEMPLATES: linkTemplates, MSG91_CODE_TEMPLATES: codes, PUBLIC_URL: origin } = data;
  if (!authKey && !templates && !linkTemplates && !codes) return undefined;
  if (!authKey || !(templates || linkTemplates)) {
    throw new StartError('SMS needs both MSG91_AUTH_KEY and MSG91_TEMPLATES or MSG91_LINK_TEMPLATES.');
  }
  if (linkTemplates && !origin)
    throw new StartError('MSG91_LINK_TEMPLATES needs PUBLIC_URL, where the links lead.');
  const linked = linkTemplates && origin ? { templates: linkTemplates, origin } : undefined;
  return { authKey, templates, linked, codes, url: url ?? new URL('https://control.msg91.com/api/v5/flow') };
}

function whatsAppSettings(data: Environment): WhatsAppSettings | undefined {
  const { WHATSAPP_TOKEN: token, WHATSAPP_PHONE_NUMBER_ID: numberId, WHATSAPP_ACCOUNT_ID: accountId } = data;
  const { WHATSAPP_APP_SECRET: appSecret, WHATSAPP_VERIFY_TOKEN: verifyToken, WHATSAPP_URL: url } = data;
  if (!token && !numberId && !accountId && !appSecret && !verifyToken) return undefined;
  if (!token || !numberId || !accountId || !appSecret || !verifyToken) {
    throw new StartError(
      'WhatsApp needs WHATSAPP_TOKEN, WHATSAPP_PHONE_NUMBER_ID, WHATSAPP_ACCOUNT_ID, WHATSAPP_APP_SECRET and WHATSAPP_VERIFY_TOKEN.',
    );
  }
  const base = url?.href.replace(/\/$/, '') ?? 'https://graph.facebook.com/v24.0';
  return { token, numberId, accountId, appSecret, verifyToken, base };
}

function pushSettings({
  VAPID_PRIVATE_KEY: key,
  PUBLIC_URL: subject,
  PUSH_URL,
}: Environment): PushSettings | undefined {
  if (!key) return undefined;
  if (!subject?.startsWith('https:'))
    throw new StartError('VAPID_PRIVATE_KEY needs a PUBLIC_URL that is https.');
  const privateKey = key.replace('=', '');
  return { privateKey, publicKey: publicKeyOf(privateKey), subject, standIn: PUSH_URL?.origin };
}

function s3Settings(data: Environment): S3Settings | undefined {
  const { S3_URL: url, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = data;
  if (!url && !accessKeyId && !secretAccessKey) return undefined;
  if (!url || !accessKeyId || !secretAccessKey)
    throw new StartError('An S3 store needs S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.');
  return { url, region: data.S3_REGION, accessKeyId, secretAccessKey };
}

function operatorTax(data: Environment): OperatorTax | undefined {
  const { OPERATOR_GSTIN: gstin, OPERATOR_LEGAL_NAME: name, OPERATOR_ADDRESS: address } = data;
  if (!gstin && !name && !address) return undefined;
  if (!gstin || !name || !address)
    throw new StartError(
      'Tax invoices for Premium need OPERATOR_GSTIN, OPERATOR_LEGAL_NAME and OPERATOR_ADDRESS.',
    );
  return { gstin, name, address, prefix: data.OPERATOR_INVOICE_PREFIX, sac: data.OPERATOR_SAC };
}

export function readConfig(env: NodeJS.ProcessEnv): Config {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error) {
    // The value stays out of the message: a database address holds a password.
    throw new StartError(
      `${error.issues.map((issue) => `${issue.path.join()} ${issue.message}`).join('; ')}.`,
    );
  }
  return {
    port: data.PORT,
    host: data.HOST,
    trustedProxies: data.TRUSTED_PROXIES,
    apiUrl: data.API_URL,
    metrics:
      data.METRICS_PORT === undefined ? undefined : { host: data.METRICS_HOST, port: data.METRICS_PORT },
    shutdownDelayMs: data.SHUTDOWN_DELAY_SECONDS * 1000,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL && withPassword(data.DATABASE_URL, data.DATABASE_PASSWORD),
    databaseWaits: {
      lockMs: data.DATABASE_LOCK_SECONDS * 1000,
      statementMs: data.DATABASE_STATEMENT_SECONDS * 1000,
    },
    s3: s3Settings(data),
    demo: data.DEMO,
    publicUrl: data.PUBLIC_URL,
    cdnUrl: data.CDN_URL,
    logLevel: data.LOG_LEVEL,
    rateLimits: data.RATE_LIMITS === 'on',
    adminsNeedSecondFactor: data.ADMIN_SECOND_FACTOR === 'required',
    content: data.CONTENT_FILE,
    google: googleSettings(data),
    mail: mailSettings(data),
    sms: smsSettings(data),
    whatsapp: whatsAppSettings(data),
    push: pushSettings(data),
    phoneCodesPerDay: data.PHONE_CODES_PER_DAY,
    encryptionKey: data.ENCRYPTION_KEY,
    razorpayUrl: data.RAZORPAY_URL?.href.replace(/\/$/, ''),
    eraseAfterDays: data.ERASE_AFTER_DAYS,
    operatorUpiId: data.OPERATOR_UPI_ID,
    operatorTax: operatorTax(data),
    socialUrls: { Instagram: data.INSTAGRAM_URL, X: data.X_URL, YouTube: data.YOUTUBE_URL },
  };
}
