import { media, size } from '@nikhaar/shared-ui';
import { dismissToast, useToasts } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { keepClear } from './keep-clear';
import { ToastView } from './toast-view';
import { useOpenDialog } from './use-open-dialog';

const SHOWN_MS = 5000;

const Spot = styled.div`
  position: fixed;
  z-index: 60;
  inset: auto 0 12px;
  width: fit-content;
  margin-inline: auto;

  ${media.tablet} {
    margin-right: ${size.gutter};
  }

  @media print {
    display: none;
  }
`;

/** Shows one toast at a time, for five seconds, or for as long as it is pointed at or focused. */
export function Toaster(): ReactNode {
  const current = useToasts((toasts) => toasts.current);
  const dialog = useOpenDialog();
  const [heldId, hold] = useState<number>();

  useEffect(() => {
    if (!current || current.kind === 'loading' || current.id === heldId) return;
    const timer = setTimeout(dismissToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current, heldId]);

  const toast = current && (
    <Spot
      key={current.id}
      ref={keepClear}
      onPointerEnter={() => hold(current.id)}
      onFocus={() => hold(current.id)}
      onPointerLeave={() => hold(undefined)}
      onBlur={() => hold(undefined)}
    >
      <ToastView toast={current} onDismiss={dismissToast} />
    </Spot>
  );

  // An open dialog covers the page's region and hides it from screen readers, so it gets one of its own.
  return (
    <>
      <div role="status">{!dialog && toast}</div>
      {dialog && createPortal(<div role="status">{toast}</div>, dialog)}
    </>
  );
}
