// Razorpay's own SDK has no timeout and drops the idempotency header, so this uses `fetch`.
import { createHmac, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';

const TIMEOUT_MS = 6000;

/** One salon's account. */
export interface Gateway {
  url: string;
  key_id: string;
  key_secret: string;
  webhook_secret: string;
}

/** It never holds the request, so it is safe to log. */
export class GatewayError extends Error {
  /** Razorpay did nothing, and would answer the same again. After any other failure it may or may not have acted. */
  readonly isRefusal: boolean;

  constructor(message: string, status = 0) {
    super(message);
    this.isRefusal = status >= 400 && status < 500 && ![408, 409, 429].includes(status);
  }
}

export const gatewayId = z.string().regex(/^\w{1,60}$/);

const link = z.object({
  id: gatewayId,
  reference_id: z.string(),
  short_url: z.url({ protocol: /^https?$/ }).max(500),
  status: z.string(),
  payments: z
    .array(z.object({ payment_id: gatewayId, method: z.string().optional(), status: z.string() }))
    .nullish(),
});
export type Link = z.output<typeof link>;

export const refund = z.object({ id: gatewayId, status: z.string(), receipt: z.string().nullish() });
export type Refund = z.output<typeof refund>;

const failure = z.object({ error: z.object({ description: z.string() }) });

async function send<Answer>(
  { url, key_id, key_secret }: Gateway,
  path: string,
  schema: z.ZodType<Answer>,
  post?: { body: object; headers?: Record<string, string> },
): Promise<Answer> {
  const response = await fetch(url + path, {
    method: post ? 'POST' : 'GET',
    headers: {
      authorization: `Basic ${Buffer.from(`${key_id}:${key_secret}`).toString('base64')}`,
      'content-type': 'application/json',
      ...post?.headers,
    },
    body: post && JSON.stringify(post.body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(new GatewayError('Razorpay did not answer')));
  const answer: unknown = await response.json().catch(() => null);
  if (!response.ok) {
    const said = failure.safeParse(answer).data?.error.description;
    // An answer without Razorpay's own error is a proxy's, and settles nothing.
    throw said
      ? new GatewayError(said, response.status)
      : new GatewayError(`Razorpay answered ${response.status}`);
  }
  const { data } = schema.safeParse(answer);
  if (!data) throw new GatewayError("Razorpay's answer could not be read");
  return data;
}

export interface NewLink {
  reference: string;
  rupees: number;
  description: string;
  expiresAt: number;
  returnUrl: string;
}

/** Razorpay is told nothing about the customer, and sends them nothing. */
export function createLink(gateway: Gateway, details: NewLink): Promise<Link> {
  const body = {
    amount: details.rupees * 100,
    currency: 'INR',
    description: details.description,
    reference_id: details.reference,
    expire_by: Math.ceil(details.expiresAt / 1000),
    notify: { sms: false, email: false },
    callback_url: details.returnUrl,
    callback_method: 'get',
  };
  return send(gateway, '/payment_links', link, { body });
}

export async function findLink(gateway: Gateway, reference: string): Promise<Link | undefined> {
  const list = z.object({ payment_links: z.array(link) });
  const { payment_links } = await send(gateway, `/payment_links?reference_id=${reference}`, list);
  return payment_links.find(({ reference_id }) => reference_id === reference);
}

export function fetchLink(gateway: Gateway, id: string): Promise<Link> {
  return send(gateway, `/payment_links/${id}`, link);
}

/** Cancelling is refused once a link is paid or has expired, and the link then says which. */
export function cancelLink(gateway: Gateway, id: string): Promise<Link> {
  return send(gateway, `/payment_links/${id}/cancel`, link, { body: {} }).catch(() => fetchLink(gateway, id));
}

/** Sent again with the same `key`, it refunds nothing more. */
export function createRefund(
  gateway: Gateway,
  paymentId: string,
  rupees: number,
  key: string,
): Promise<Refund> {
  const post = { body: { amount: rupees * 100, receipt: key }, headers: { 'x-refund-idempotency': key } };
  return send(gateway, `/payments/${paymentId}/refund`, refund, post);
}

export function fetchRefund(gateway: Gateway, id: string): Promise<Refund> {
  return send(gateway, `/refunds/${id}`, refund);
}

export function isSigned(content: Buffer | string, secret: string, signature = ''): boolean {
  const right = Buffer.from(createHmac('sha256', secret).update(content).digest('hex'));
  const given = Buffer.from(signature);
  return given.length === right.length && timingSafeEqual(given, right);
}
