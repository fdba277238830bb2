import { type RefObject, useEffect, useRef } from 'react';

/** For an input that keeps its form from being sent for as long as there is a `reason`. */
export function useRefusal(reason: string | undefined): RefObject<HTMLInputElement | null> {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const input = ref.current;
    if (!input || !reason) return;
    const { form } = input;
    // A form with `noValidate` takes no notice of the input's validity.
    const refuse = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      input.focus();
    };
    input.setCustomValidity(reason);
    form?.addEventListener('submit', refuse);
    return () => {
      input.setCustomValidity('');
      form?.removeEventListener('submit', refuse);
    };
  }, [reason]);
  return ref;
}
