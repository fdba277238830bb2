import type { User } from '@nikhaar/contract';
import { frameCalls } from '@nikhaar/shared-ui/data';
import type { QueryClient } from '@tanstack/react-query';
import { endLapse, useLapse } from './lapse';
import { clearTab } from './tab-owner';
import { userQuery } from './user-query';

const SAME_FOR_ALL: readonly unknown[] = [frameCalls.getUser.path, frameCalls.getSite.path];

/** Changes who is signed in, and forgets everything that was loaded for whoever else was before. */
export function switchUser(queryClient: QueryClient, user: User | null): void {
  const { isLapsed } = useLapse.getState();
  const isBack = isLapsed && user !== null && user.id === queryClient.getQueryData(userQuery.queryKey)?.id;
  if (!isBack)
    queryClient.removeQueries({ predicate: ({ queryKey }) => !SAME_FOR_ALL.includes(queryKey[0]) });
  queryClient.setQueryData(userQuery.queryKey, user);
  // Not translated: these are codes.
  if (isLapsed) endLapse(isBack ? 'same user' : user ? 'other user' : 'nobody');
  if (!user) clearTab();
}
