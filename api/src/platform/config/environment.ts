import { gstinFault, tidyGstin } from '@nikhaar/contract';
import * as z from 'zod';
import { codeTemplates, smsTemplates } from '../outbox/sms/sms-templates';
import { contentFile } from './content-file';
import { databaseAddress, waitSeconds } from './database-settings';
import { bucketAddress, LOOPBACK, port, proxyList } from './network-settings';

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const PRIVATE_RULE = 'must be an https address, or an http one on loopback';
const SMTP_RULE = 'must look like smtps://user:password@host:465';

/** Somewhere that a secret is sent to. */
const privateAddress = z
  .url({ protocol: /^https?$/, error: PRIVATE_RULE, abort: true })
  .transform((url) => new URL(url))
  .refine(({ protocol, hostname }) => protocol === 'https:' || LOOPBACK.test(hostname), PRIVATE_RULE);

const metaId = z.string().regex(/^\d+$/, 'must be the id that Meta shows, in digits');

/** Each variable by itself. `readConfig` checks those that go together. */
export const environment = z.object({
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
  DATABASE_URL: databaseAddress.optional(),
  DATABASE_PASSWORD: z.string().optional(),
  DATABASE_LOCK_SECONDS: waitSeconds.default(5),
  DATABASE_STATEMENT_SECONDS: waitSeconds.default(10),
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
  ADMIN_SECOND_FACTOR: z.enum(['optional', 'required'], 'must be optional or required').default('optional'),
  CONTENT_FILE: contentFile,
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_ISSUER: privateAddress.optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: SMTP_RULE }).optional(),
  MAIL_FROM: z.email('must be an e-mail address').optional(),
  MSG91_AUTH_KEY: z.string().optional(),
  MSG91_TEMPLATES: smsTemplates.optional(),
  MSG91_LINK_TEMPLATES: smsTemplates.optional(),
  MSG91_CODE_TEMPLATES: codeTemplates.optional(),
  MSG91_URL: privateAddress.optional(),
  WHATSAPP_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be one word')
    .optional(),
  WHATSAPP_PHONE_NUMBER_ID: metaId.optional(),
  WHATSAPP_ACCOUNT_ID: metaId.optional(),
  WHATSAPP_APP_SECRET: z.string().optional(),
  WHATSAPP_VERIFY_TOKEN: z.string().optional(),
  WHATSAPP_URL: privateAddress.optional(),
  VAPID_PRIVATE_KEY: z
    .string()
    .regex(/^[\w-]{43}=?$/, 'must be 32 random bytes in base64url, as `nikhaar push-key` prints')
    .optional(),
  PUSH_URL: privateAddress.optional(),
  PHONE_CODES_PER_DAY: z
    .string()
    .regex(/^[1-9]\d{0,6}$/, 'must be a whole number from 1')
    .transform(Number)
    .default(2000),
  ENCRYPTION_KEY: z.string().min(32, 'must be at least 32 random characters').optional(),
  RAZORPAY_URL: privateAddress.optional(),
  ERASE_AFTER_DAYS: z
    .string()
    .regex(/^\d{1,5}$/, 'must be a whole number of days')
    .transform(Number)
    .default(365),
  OPERATOR_UPI_ID: z
    .string()
    .regex(/^[\w.-]{2,}@[a-z][a-z\d]+$/i, 'must look like name@bank')
    .optional(),
  OPERATOR_GSTIN: z
    .string()
    .transform(tidyGstin)
    .refine((gstin) => !gstinFault(gstin), {
      error: ({ input }) => `must be a GSTIN. ${gstinFault(String(input))}`,
    })
    .optional(),
  OPERATOR_LEGAL_NAME: z.string().max(120, 'must be at most 120 characters').optional(),
  OPERATOR_ADDRESS: z.string().max(300, 'must be at most 300 characters').optional(),
  OPERATOR_INVOICE_PREFIX: z
    .string()
    .toUpperCase()
    .regex(/^[A-Z1-9][A-Z\d]{0,2}$/, 'must be at most 3 letters or digits, and not start with 0')
    .default('PRM'),
  OPERATOR_SAC: z
    .string()
    .regex(/^99\d{4}$/, 'must be 6 digits that start with 99')
    .default('997331'),
  INSTAGRAM_URL: webAddress.optional(),
  X_URL: webAddress.optional(),
  YOUTUBE_URL: webAddress.optional(),
});

export type Environment = z.output<typeof environment>;
