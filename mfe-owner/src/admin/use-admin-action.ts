import {
  getAdminSummary,
  listAdminActions,
  listAdminInvoices,
  listAdminReviews,
  listAdminSalons,
  listAdminUsers,
  listContactMessages,
  listOutbox,
} from '@nikhaar/contract';
import { refresh } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';

const ADMIN_CALLS = [
  listAdminInvoices,
  getAdminSummary,
  listAdminSalons,
  listAdminUsers,
  listAdminReviews,
  listAdminActions,
  listContactMessages,
  listOutbox,
];

/** Owners and other admins change these lists, so they reload on every visit. */
export const FRESH = { staleTime: 0, refetchOnWindowFocus: true } as const;

/** Waits for an admin's call, says that it is done, and reloads the lists that it changes. */
export function useAdminAction(subject: string): (call: Promise<unknown>, done: string) => Promise<void> {
  const queryClient = useQueryClient();
  return async (call, done) => {
    await call;
    toast({ kind: 'success', title: done, text: subject });
    await refresh(queryClient, ...ADMIN_CALLS);
  };
}
