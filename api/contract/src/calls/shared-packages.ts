import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line } from '../fields';
import { sharedPackages } from '../records/package';

export const getSharedPackages = defineCall({
  method: 'GET',
  path: '/api/package-links/:token',
  summary: "A client's packages, behind their private link",
  access: 'public',
  reads: ['packages'],
  params: z.object({ token: line('Token', { min: 1, max: 100 }) }),
  output: sharedPackages,
});
