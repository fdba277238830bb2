import { ErrorState, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useRouteError } from 'react-router';

/** Stands in for a page that did not load, or that threw. The frame and every other page go on working. */
export function PageFailure(): ReactNode {
  const t = useT();
  const error = useRouteError();
  const { pathname, search, state } = useLocation();
  const navigate = useNavigate();

  // The first retry stays in the page. A hung script, or a version since replaced, needs a reload.
  function retry(): void {
    if (state?.retried && navigator.onLine) location.reload();
    else navigate(pathname + search, { replace: true, state: { retried: true } });
  }

  return (
    <>
      <PageMeta title={t('This page did not load')} noindex />
      <ErrorState title={t('This page did not load')} titleAs="h1" error={error} onRetry={retry} />
    </>
  );
}
