import { resolve } from 'node:path';
import type { Content } from '@nikhaar/contract';
import * as z from 'zod';
import { contentFile } from './features/content/content-file';
import { type SmsSettings, smsTemplates } from './features/messages/sms-templates';
import { bucketAddress, port, proxyList } from './network-settings';
import type { S3Settings } from './store/s3';

/** A problem that the operator can fix, described in one line. */
export class StartError extends Error {}

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const DATABASE_RULE = 'must look like mysql://user:password@host:3306/database';
const PRIVATE_RULE = 'must be an https address, or an http one on loopback';
const SMTP_RULE = 'must look like smtps://user:password@host:465';
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Somewhere that a secret is sent to. */
const privateAddress = z
  .url({ protocol: /^https?$/, error: PRIVATE_RULE, abort: true })
  .transform((url) => new URL(url))
  .refine(({ protocol, hostname }) => protocol === 'https:' || LOOPBACK.test(hostname), PRIVATE_RULE);

const environment = z.object({
  PORT: port.default(3000),
  HOST: z.string().default('127.0.0.1'),
  TRUSTED_PROXIES: proxyList.default([]),
  API_URL: webAddress.transform((url) => new URL(url).origin).optional(),
  METRICS_PORT: port.optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  SHUTDOWN_DELAY_SECONDS: z
    .string()
    .regex(/^\d{1,3}$/, 'must be a whole number under 1000')
    .transform(Number)
    .default(0),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .url({ protocol: /^mysql$/, error: DATABASE_RULE, abort: true })
    .refine((url) => new URL(url).pathname.length > 1, DATABASE_RULE)
    .optional(),
  S3_URL: bucketAddress.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  DEMO: z.stringbool('must be true or false').optional(),
  PUBLIC_URL: webAddress.transform((url) => new URL(url).origin).optional(),
  CDN_URL: webAddress
    .regex(/^\w+:\/\/[\w.:-]+(\/[\w.~-]*)*$/, 'must look like https://cdn.example.com, with at most a path')
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  CONTENT_FILE: contentFile,
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: privateAddress.optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: SMTP_RULE }).optional(),
  MAIL_FROM: z.email('must be an e-mail address').optional(),
  MSG91_AUTH_KEY: z.string().optional(),
  MSG91_TEMPLATES: smsTemplates.optional(),
  MSG91_URL: privateAddress.optional(),
  ERASE_AFTER_DAYS: z
    .string()
    .regex(/^\d{1,5}$/, 'must be a whole number of days')
    .transform(Number)
    .default(365),
  OPERATOR_UPI_ID: z
    .string()
    .regex(/^[\w.-]{2,}@[a-z][a-z\d]+$/i, 'must look like name@bank')
    .optional(),
  INSTAGRAM_URL: webAddress.optional(),
  X_URL: webAddress.optional(),
  YOUTUBE_URL: webAddress.optional(),
});

export interface GoogleSettings {
  clientId: string;
  clientSecret: string;
  issuer: URL;
}

export interface MailSettings {
  url: string;
  from: string;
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
  content: Content;
  /** Undefined when Google sign-in is not set up. */
  google: GoogleSettings | undefined;
  /** Undefined when e-mail is only kept. */
  mail: MailSettings | undefined;
  /** Undefined when SMS is only kept. */
  sms: SmsSettings | undefined;
  /** How long a closed account is held before its personal details are erased. */
  eraseAfterDays: number;
  /** Where owners pay for Premium. */
  operatorUpiId: string | undefined;
  socialUrls: Record<'Instagram' | 'X' | 'YouTube', string | undefined>;
}

function googleSettings(data: z.output<typeof environment>): GoogleSettings | undefined {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret, GOOGLE_ISSUER: issuer } = data;
  if (!clientId && !clientSecret && !issuer) return undefined;
  if (!clientId || !clientSecret) {
    throw new StartError('Google sign-in needs both GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.');
  }
  return { clientId, clientSecret, issuer: issuer ?? new URL('https://accounts.google.com') };
}

function mailSettings({
  SMTP_URL: url,
  MAIL_FROM: from,
}: z.output<typeof environment>): MailSettings | undefined {
  if (!url) return undefined;
  if (!from) throw new StartError('SMTP_URL needs MAIL_FROM, the address that e-mail is sent from.');
  return { url, from };
}

function smsSettings(data: z.output<typeof environment>): SmsSettings | undefined {
  const { MSG91_AUTH_KEY: authKey, MSG91_TEMPLATES: templates, MSG91_URL: url } = data;
  if (!authKey && !templates) return undefined;
  if (!authKey || !templates) throw new StartError('SMS needs both MSG91_AUTH_KEY and MSG91_TEMPLATES.');
  return { authKey, templates, url: url ?? new URL('https://control.msg91.com/api/v5/flow') };
}

function s3Settings(data: z.output<typeof environment>): S3Settings | undefined {
  const { S3_URL: url, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = data;
  if (!url && !accessKeyId && !secretAccessKey) return undefined;
  if (!url || !accessKeyId || !secretAccessKey)
    throw new StartError('An S3 store needs S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.');
  return { url, region: data.S3_REGION, accessKeyId, secretAccessKey };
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
    databaseUrl: data.DATABASE_URL,
    s3: s3Settings(data),
    demo: data.DEMO,
    publicUrl: data.PUBLIC_URL,
    cdnUrl: data.CDN_URL,
    logLevel: data.LOG_LEVEL,
    rateLimits: data.RATE_LIMITS === 'on',
    content: data.CONTENT_FILE,
    google: googleSettings(data),
    mail: mailSettings(data),
    sms: smsSettings(data),
    eraseAfterDays: data.ERASE_AFTER_DAYS,
    operatorUpiId: data.OPERATOR_UPI_ID,
    socialUrls: { Instagram: data.INSTAGRAM_URL, X: data.X_URL, YouTube: data.YOUTUBE_URL },
  };
}
