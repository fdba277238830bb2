import { media, size, ToastView } from '@nikhaar/shared-ui';
import { dismissToast, useToasts } from '@nikhaar/shared-ui/singleton';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';

const SHOWN_MS = 5000;

// On phones it sits under the header, clear of the menu and of the sticky bars that hold a page's main button.
const Region = styled.div`
  inset: calc(${size.header} + 32px) 0 auto;
  margin-inline: auto;
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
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
  const region = useRef<HTMLDivElement>(null);
  const [heldId, hold] = useState<number>();

  // Only a popover can show above an open dialog, and only if it was opened after it.
  useEffect(() => {
    if (current && document.querySelector('dialog[open]')) region.current?.togglePopover?.(false);
    region.current?.togglePopover?.(true);
  }, [current]);

  useEffect(() => {
    if (!current || current.kind === 'loading' || current.id === heldId) return;
    const timer = setTimeout(dismissToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current, heldId]);

  return (
    <Region
      ref={region}
      popover="manual"
      role="status"
      onPointerEnter={() => hold(current?.id)}
      onFocus={() => hold(current?.id)}
      onPointerLeave={() => hold(undefined)}
      onBlur={() => hold(undefined)}
    >
      {current && <ToastView key={current.id} toast={current} onDismiss={dismissToast} />}
    </Region>
  );
}
