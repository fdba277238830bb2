import * as z from 'zod/mini';
import { defineCall } from '../call';
import { PAGE_ERROR_LIMITS } from '../page-error-limits';

const atMost = (length: number): z.ZodMiniString<string> =>
  z.string().check(z.maxLength(length, `Must be at most ${length} characters`));

export const reportPageError = defineCall({
  method: 'POST',
  path: '/api/page-errors',
  summary: 'Count an error against the version of the remote, or of the shell, that it came from',
  access: 'public',
  changes: ['site'],
  body: z.object({
    remote: atMost(40),
    version: atMost(12),
    side: z.enum(['browser', 'server']),
    page: atMost(PAGE_ERROR_LIMITS.page),
    message: atMost(PAGE_ERROR_LIMITS.message),
    stack: atMost(PAGE_ERROR_LIMITS.stack),
  }),
});
