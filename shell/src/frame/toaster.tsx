import { media, size, ToastView } from '@nikhaar/shared-ui';
import { dismissToast, useToasts } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { useOpenDialog } from './use-open-dialog';

const SHOWN_MS = 5000;

// On phones it sits under the header, clear of the menu and of the sticky bars that hold a page's main button.
const Region = styled.div`
  position: fixed;
  z-index: 60;
  inset: calc(${size.header} + 32px) 0 auto;
  width: fit-content;
  margin-inline: auto;
  pointer-events: none;

  ${media.tablet} {
    inset: auto ${size.gutter} ${size.gutter} auto;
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
    <div
      onPointerEnter={() => hold(current.id)}
      onFocus={() => hold(current.id)}
      onPointerLeave={() => hold(undefined)}
      onBlur={() => hold(undefined)}
      role="none"
    >
      <ToastView key={current.id} toast={current} onDismiss={dismissToast} />
    </div>
  );

  // An open dialog covers the page's region and hides it from screen readers, so it gets one of its own.
  return (
    <>
      <Region role="status">{!dialog && toast}</Region>
      {dialog && createPortal(<Region role="status">{toast}</Region>, dialog)}
    </>
  );
}
