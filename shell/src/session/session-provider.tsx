import { paths, request } from '@nikhaar/contract';
import { PageSpinner, useT } from '@nikhaar/shared-ui';
import { frameCalls } from '@nikhaar/shared-ui/data';
import { type Session, SessionContext, toast } from '@nikhaar/shared-ui/singleton';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, startTransition, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import { switchUser } from './switch-user';
import { userQuery } from './user-query';

export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const { data: user = null } = useQuery(userQuery);
  const [isLeaving, setLeaving] = useState(false);

  const session = useMemo((): Session => {
    async function signOut(): Promise<void> {
      try {
        await request(frameCalls.logout);
      } catch (error) {
        return toast({ kind: 'error', title: t('Logout failed'), text: t.error(error) });
      }
      // The page goes first. Left up, it would ask for its data again, and its guard would lead to sign-in.
      flushSync(() => setLeaving(true));
      switchUser(queryClient, null);
      await navigate(paths.home);
      startTransition(() => setLeaving(false));
      toast({ kind: 'success', title: t('Logged out'), text: t('You have been successfully logged out.') });
    }
    return { user, signOut, setUser: (changed) => queryClient.setQueryData(userQuery.queryKey, changed) };
  }, [user, queryClient, navigate, t]);

  return <SessionContext value={session}>{isLeaving ? <PageSpinner /> : children}</SessionContext>;
}
