import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, flag, paragraphs } from '../fields';
import { salon } from '../records/salon';

export const setSalonApproval = defineCall({
  method: 'PUT',
  path: '/api/admin/salons/:id/approval',
  summary: 'List a salon, or turn it down',
  access: ['admin'],
  params: byId,
  body: z.object({ approved: flag('Approved'), reason: clearable(paragraphs('Reason', { max: 500 })) }),
  output: salon,
});
