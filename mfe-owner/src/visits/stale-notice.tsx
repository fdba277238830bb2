import { errorMessage, Notice } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';

/** For a live view whose last refresh failed: what it shows stays, and is not passed off as current. */
export function StaleNotice({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Notice kind="warning" title="This may be out of date">
        {errorMessage(error)}
      </Notice>
    )
  );
}
