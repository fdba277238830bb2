import * as z from 'zod/mini';

export const deskRights = z.object({
  may_refund: z.boolean(),
  may_undo: z.boolean(),
  /** 100 is no limit. */
  max_discount_percent: z.int(),
});
export type DeskRights = z.output<typeof deskRights>;
