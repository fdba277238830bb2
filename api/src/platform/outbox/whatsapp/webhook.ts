import { createHmac } from 'node:crypto';
import * as z from 'zod';
import { isSame } from '../../hash';
import { DELIVERIES } from '../outbox-row';
import type { WhatsAppSettings } from './cloud-api';

/** Meta adds kinds of item without notice, and one that is not understood must not spoil its batch. */
function understood<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

const status = z.object({
  id: z.string().max(190),
  status: z.enum(DELIVERIES),
  biz_opaque_callback_data: z.string().optional(),
  errors: understood(
    z.object({
      code: z.number(),
      message: z.string().optional(),
      error_data: z.object({ details: z.string().optional() }).optional(),
    }),
  ),
});

const reply = z.object({
  from: z.string().regex(/^\d{1,18}$/),
  timestamp: z
    .string()
    .regex(/^\d{1,11}$/)
    .transform((seconds) => Number(seconds) * 1000),
  context: z.object({ id: z.string().optional() }).optional(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ payload: z.string() }).optional(),
});

const change = z.object({
  value: z.object({
    metadata: z.object({ phone_number_id: z.string() }),
    statuses: understood(status),
    messages: understood(reply),
  }),
});
const batch = z.object({ entry: understood(z.object({ changes: understood(change) })) });

export type Status = z.output<typeof status>;
export type Reply = z.output<typeof reply>;

export function isSigned({ appSecret }: WhatsAppSettings, body: Buffer, signature: string): boolean {
  return isSame(signature, `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`);
}

/** One app can serve several numbers, and only the site's own is heard. */
export function readWebhook(
  { numberId }: WhatsAppSettings,
  body: unknown,
): { statuses: Status[]; replies: Reply[] } {
  const values = (batch.safeParse(body).data?.entry ?? [])
    .flatMap(({ changes }) => changes.map(({ value }) => value))
    .filter(({ metadata }) => metadata.phone_number_id === numberId);
  return {
    statuses: values.flatMap(({ statuses }) => statuses),
    replies: values.flatMap(({ messages }) => messages),
  };
}
