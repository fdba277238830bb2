import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line } from '../fields';

export const findAddress = defineCall({
  method: 'GET',
  path: '/api/addresses/:name',
  summary: 'Where a named address leads, be it the present one of its salon or an earlier one',
  access: 'public',
  reads: ['salons'],
  params: z.object({ name: line('The address', { max: 200 }) }),
  output: z.object({ salon_id: z.int(), path: z.string() }),
});
