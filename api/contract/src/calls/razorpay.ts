// The two addresses that Razorpay is given.
import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, line } from '../fields';
import { byDepositToken } from './deposits';

const given = (label: string): z.ZodMiniOptional<z.ZodMiniString<string>> =>
  z.optional(line(label, { max: 200 }));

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
    razorpay_payment_id: given('Payment id'),
    razorpay_payment_link_id: given('Link id'),
    razorpay_payment_link_reference_id: given('Reference'),
    razorpay_payment_link_status: given('Status'),
    razorpay_signature: given('Signature'),
  }),
  redirects: true,
});
