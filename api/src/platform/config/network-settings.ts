import * as z from 'zod';

const PORT_RULE = 'must be a whole number from 0 to 65535';
const PROXY_RULE = 'must list addresses, ranges such as 10.0.0.0/8, loopback or uniquelocal, with commas';

/** Matches the host name of an address on this machine. */
export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

export const port = z
  .string()
  .regex(/^\d+$/, PORT_RULE)
  .transform(Number)
  .pipe(z.number().max(65_535, PORT_RULE));

const proxy = z.union([z.enum(['loopback', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

export const proxyList = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  // A range of every address would let visitors name their own.
  .refine((list) => list.every((each) => proxy.safeParse(each).success && !each.endsWith('/0')), PROXY_RULE);

const BUCKET_RULE = "must be the bucket's address: https://bucket.host or https://host/bucket";

export const bucketAddress = z
  .url({ protocol: /^https?$/, error: BUCKET_RULE, abort: true })
  .transform((url) => new URL(url))
  .refine(({ username, pathname }) => !username && /^\/([^/]+\/?)?$/.test(pathname), BUCKET_RULE)
  .transform(({ origin, pathname }) => origin + pathname.replace(/\/$/, ''));
