import type { Mount } from '@nikhaar/contract';
import { ErrorState, PageSpinner, useT } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { detourFor } from './access';
import { userQuery } from './user-query';

/** Stands in for a private page while its user is unknown, and sends on whoever may not see it. */
export function Guard({ mount }: { mount: Mount }): ReactNode {
  const t = useT();
  const { data: user, error, refetch } = useQuery(userQuery);
  const { pathname, search } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    if (user === undefined) return;
    const notice = user ? mount.notices?.wrongRole : mount.notices?.signedOut;
    if (notice) toast({ kind: user ? 'error' : 'info', ...notice });
    navigate(detourFor(user, pathname + search), { replace: true });
  }, [user, mount, pathname, search, navigate]);

  if (!error) return <PageSpinner />;
  // Navigating to the same address loads the user again, and then the page that they may see.
  const retry = (): unknown => refetch().then(() => navigate(pathname + search, { replace: true }));
  return (
    <ErrorState title={t('We could not check who is signed in')} titleAs="h1" error={error} onRetry={retry} />
  );
}
