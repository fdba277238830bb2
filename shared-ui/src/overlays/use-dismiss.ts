import { type RefObject, useEffect, useEffectEvent } from 'react';

type ElementRef = RefObject<HTMLElement | null>;

/** Closes an open popup on a press outside it and its button, and on Escape, which gives the button the focus. */
export function useDismiss(
  open: boolean,
  { popup, trigger }: { popup: ElementRef; trigger: ElementRef },
  onDismiss: () => void,
): void {
  const dismiss = useEffectEvent(onDismiss);

  useEffect(() => {
    if (!open) return;
    function onPress({ target }: PointerEvent): void {
      if (![popup, trigger].some(({ current }) => current?.contains(target as Node))) dismiss();
    }
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      // Left alone, the key would also close a dialog that holds the popup.
      event.preventDefault();
      dismiss();
      trigger.current?.focus();
    }

    const listening = new AbortController();
    document.addEventListener('pointerdown', onPress, { capture: true, signal: listening.signal });
    document.addEventListener('keydown', onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [open, popup, trigger]);
}
