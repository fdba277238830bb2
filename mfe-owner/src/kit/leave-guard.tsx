import { ConfirmDialog } from '@nikhaar/shared-ui';
import { type ReactNode, useEffect } from 'react';
import { useBlocker } from 'react-router';

/** While it is rendered, going to another page or reloading asks first. Render it beside unsaved work. */
export function LeaveGuard(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  );

  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);

  return (
    blocker.state === 'blocked' && (
      <ConfirmDialog
        open
        danger
        title="Leave without saving?"
        confirmLabel="Leave"
        cancelLabel="Keep Editing"
        onConfirm={blocker.proceed}
        onClose={blocker.reset}
      >
        <p>What you have entered on this page is not saved yet.</p>
      </ConfirmDialog>
    )
  );
}
