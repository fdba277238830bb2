// The two addresses that Razorpay is given.
import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, line } from '../fields';
import { byDepositToken } from './deposits';

type Given = z.ZodMiniOptional<z.ZodMiniString<string>>;

const given = (label: string): Given => z.optional(line(label, { max: 200 }));

const theirId = (label: string): Given =>
  z.optional(line(label, { max: 60 }).check(z.regex(/^[a-z]+_\w+$/, `${label} is not one of Razorpay's`)));

export const hearFromRazorpay = defineCall({
  method: 'POST',
  path: '/api/razorpay/webhooks/:id',
  summary:
    "Razorpay's webhook for the salon with this id. The body is signed with that salon's webhook secret",
  access: 'public',
  changes: ['deposits', 'visits', 'sales'],
  params: byId,
  headers: z.object({ 'x-razorpay-signature': given('X-Razorpay-Signature') }),
});

export const returnFromRazorpay = defineCall({
  method: 'GET',
  path: '/api/razorpay/return/:token',
  summary: 'Where Razorpay sends the browser after a payment',
  access: 'public',
  changes: ['deposits', 'visits', 'sales'],
  params: byDepositToken,
  query: z.object({
    razorpay_payment_id: theirId('Payment id'),
    razorpay_payment_link_id: theirId('Link id'),
    razorpay_signature: given('Signature'),
  }),
  redirects: true,
});
