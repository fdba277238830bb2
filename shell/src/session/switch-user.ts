import { getSite, getUser, type User } from '@nikhaar/contract';
import { clearBookingDraft } from '@nikhaar/shared-ui/singleton';
import type { QueryClient } from '@tanstack/react-query';
import { userQuery } from './user-query';

const SAME_FOR_ALL: readonly unknown[] = [getUser.path, getSite.path];

/** Changes who is signed in, and forgets everything that was loaded for whoever was before. */
export function switchUser(queryClient: QueryClient, user: User | null): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => !SAME_FOR_ALL.includes(queryKey[0]) });
  queryClient.setQueryData(userQuery.queryKey, user);
  if (!user) clearBookingDraft();
}
