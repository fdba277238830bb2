import { useSession } from '@nikhaar/shared-ui/singleton';
import { useQueryClient } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { endLapse, useLapse } from './lapse';
import { userQuery } from './user-query';

const SignInAgain = lazy(async () => ({
  default: (await import(/* webpackChunkName: "sign-in-again" */ '../auth/sign-in-again')).SignInAgain,
}));

/**
 * Where a lapsed session would lose somebody's work, this signs them in over the page. Anywhere else they
 * simply count as signed out, and the guard leads to sign-in and back.
 */
export function LapseWatcher({ isPrivate }: { isPrivate: boolean }): ReactNode {
  const queryClient = useQueryClient();
  const { user } = useSession();
  const { pathname } = useLocation();
  const isLapsed = useLapse((lapse) => lapse.isLapsed);
  const typedAt = useRef<string>(undefined);
  const [isAsking, setAsking] = useState(false);

  useEffect(() => {
    const noteTyping = (): void => {
      typedAt.current = pathname;
    };
    addEventListener('input', noteTyping);
    return () => removeEventListener('input', noteTyping);
  }, [pathname]);

  useEffect(() => {
    const holdsWork =
      (isPrivate && typedAt.current === pathname) || document.querySelector('dialog[open]') !== null;
    const asks = isLapsed && user !== null && holdsWork;
    setAsking(asks);
    if (!isLapsed || asks) return;
    queryClient.setQueryData(userQuery.queryKey, null);
    endLapse('nobody');
  }, [isLapsed, isPrivate, pathname, user, queryClient]);

  return <Suspense>{isAsking && user && <SignInAgain user={user} />}</Suspense>;
}
