import * as z from 'zod/mini';
import { defineCall, ROLES } from '../call';
import { byId, clearable, flag, line, oneOf, paging, paragraphs } from '../fields';
import { managedReview } from '../records/managed-review';
import { LISTING_STATUSES, salon } from '../records/salon';
import { user } from '../records/user';

const reason = clearable(paragraphs('Reason', { max: 500 }));
const search = z.optional(line('Search', { max: 100 }));
const suspension = z.object({ suspended: flag('Suspended'), reason });

export const getAdminSummary = defineCall({
  method: 'GET',
  path: '/api/admin/summary',
  summary: 'What awaits an admin, and the size of the marketplace',
  access: ['admin'],
  reads: ['admin', 'salons', 'reviews', 'premium'],
  output: z.object({
    pending_salons: z.int(),
    reported_reviews: z.int(),
    listed_salons: z.int(),
    users: z.int(),
  }),
});

const adminSalon = z.extend(salon, {
  /** Null once the owner has closed their account. */
  owner: z.nullable(z.object({ id: z.int(), name: z.string(), email: z.string() })),
  /** The visits that unlisting the salon would cancel. */
  upcoming_visits: z.int(),
  /** Null on the Free Plan. */
  premium_until: z.nullable(z.string()),
});
export type AdminSalon = z.output<typeof adminSalon>;

export const listAdminSalons = defineCall({
  method: 'GET',
  path: '/api/admin/salons',
  summary: "Salons of any status, by name, city or owner's e-mail. Those awaiting approval come oldest first",
  access: ['admin'],
  reads: ['admin', 'salons', 'premium'],
  query: z.object({ status: z.optional(oneOf('Status', LISTING_STATUSES)), search, ...paging }),
  output: adminSalon,
  paged: true,
});

export const setSalonApproval = defineCall({
  method: 'PUT',
  path: '/api/admin/salons/:id/approval',
  summary: 'List a salon, or turn it down',
  access: ['admin'],
  changes: ['admin', 'salons'],
  params: byId,
  body: z.object({ approved: flag('Approved'), reason }),
  output: salon,
});

export const setSalonSuspension = defineCall({
  method: 'PUT',
  path: '/api/admin/salons/:id/suspension',
  summary: 'Suspend a listed salon and cancel its upcoming visits, or list it again',
  access: ['admin'],
  changes: ['admin', 'salons', 'visits'],
  params: byId,
  body: suspension,
  output: salon,
});

const adminUser = z.extend(user, { suspended: z.boolean(), listed_salons: z.int() });
export type AdminUser = z.output<typeof adminUser>;

export const ADMIN_USER_VIEWS = ['all', ...ROLES, 'suspended'] as const;
export type AdminUserView = (typeof ADMIN_USER_VIEWS)[number];

export const listAdminUsers = defineCall({
  method: 'GET',
  path: '/api/admin/users',
  summary: 'Accounts, newest first, by name, username, e-mail or phone',
  access: ['admin'],
  reads: ['admin'],
  query: z.object({ view: z._default(oneOf('View', ADMIN_USER_VIEWS), 'all'), search, ...paging }),
  output: adminUser,
  paged: true,
});

export const setUserSuspension = defineCall({
  method: 'PUT',
  path: '/api/admin/users/:id/suspension',
  summary: 'Suspend an account and end its sessions, or let it sign in again',
  access: ['admin'],
  changes: ['admin', 'salons', 'visits'],
  params: byId,
  body: suspension,
  output: adminUser,
});

export const ADMIN_REVIEW_VIEWS = ['reported', 'hidden'] as const;

export const listAdminReviews = defineCall({
  method: 'GET',
  path: '/api/admin/reviews',
  summary: 'Reviews with an open report, oldest report first, or hidden ones, latest first',
  access: ['admin'],
  reads: ['admin', 'reviews'],
  query: z.object({ view: z._default(oneOf('View', ADMIN_REVIEW_VIEWS), 'reported'), ...paging }),
  output: managedReview,
  paged: true,
});

export const setReviewVisibility = defineCall({
  method: 'PUT',
  path: '/api/admin/reviews/:id/visibility',
  summary: 'Hide a review, or keep it visible, which also closes its report',
  access: ['admin'],
  changes: ['admin', 'reviews'],
  params: byId,
  body: z.object({ hidden: flag('Hidden'), reason }),
  output: managedReview,
});

const adminAction = z.object({
  id: z.int(),
  action: z.enum([
    'approve',
    'turn_down',
    'suspend',
    'reinstate',
    'hide',
    'show',
    'dismiss_report',
    'mark_paid',
    'grant_trial',
  ]),
  admin_name: z.string(),
  subject_type: z.enum(['salon', 'user', 'review']),
  subject_id: z.int(),
  /** For a review, its salon's name, and null once its author has deleted it. */
  subject_name: z.nullable(z.string()),
  reason: z.nullable(z.string()),
  created_at: z.string(),
});
export type AdminAction = z.output<typeof adminAction>;

export const listAdminActions = defineCall({
  method: 'GET',
  path: '/api/admin/actions',
  summary: 'The record of what admins have done, latest first',
  access: ['admin'],
  reads: ['admin'],
  query: z.object(paging),
  output: adminAction,
  paged: true,
});
