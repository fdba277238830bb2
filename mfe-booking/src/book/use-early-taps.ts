import { type RefObject, useLayoutEffect } from 'react';

/** On a slow phone the choices show seconds before their script. This makes the ones that were tapped meanwhile. */
export function useEarlyTaps(form: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const tapped = [...(form.current?.querySelectorAll('input') ?? [])].filter(
      ({ type, checked, defaultChecked }) => checked !== defaultChecked && (checked || type === 'checkbox'),
    );
    for (const input of tapped) {
      input.checked = input.defaultChecked;
      // Each in a task of its own, so that it builds on the one before.
      setTimeout(() => input.click());
    }
  }, [form]);
}
