import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, retryable } from '../fields';
import { member } from '../records/member';
import { imageName, imageUpload } from './images';

export const MOST_WORK_IMAGES = 6;

const uploadCall = {
  method: 'POST',
  access: ['salon_owner'],
  changes: ['team'],
  params: byId,
  headers: retryable,
  upload: imageUpload,
  output: member,
  creates: true,
} as const;

export const uploadMemberPhoto = defineCall({
  ...uploadCall,
  path: '/api/staff/:id/photo',
  summary: "Set a member's photo, in place of any earlier one",
});

export const uploadMemberWork = defineCall({
  ...uploadCall,
  path: '/api/staff/:id/work',
  summary: "Add a picture of a member's work",
});

export const deleteMemberImage = defineCall({
  method: 'DELETE',
  path: '/api/staff/:id/images/:fileName',
  summary: "Remove a member's photo, or a picture of their work",
  access: ['salon_owner'],
  changes: ['team'],
  params: z.extend(byId, { fileName: imageName }),
});
