import * as z from 'zod/mini';
import { line } from './fields';

const SHORT_PASSWORD = 'Password must be at least 6 characters';

export const password = z
  .string(SHORT_PASSWORD)
  .check(z.minLength(6, SHORT_PASSWORD), z.maxLength(200, 'Password must be at most 200 characters'));

export const name = line('Name', { min: 2, max: 80, tooShort: 'Name must be at least 2 characters' });
