// What a person does on a page. Each step waits for what it needs, and an open dialog hides the page behind it.
import * as matchers from '@testing-library/jest-dom/matchers';
import { configure, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';

expect.extend(matchers);
configure({
  // The first wait of a run includes compiling the page.
  asyncUtilTimeout: 20_000,
  // A query misses many times while a page loads, so the page is described only once it has failed for good.
  _disableExpensiveErrorDiagnostics: true,
  getElementError: (message) => new Error(message),
});

const user = () => userEvent.setup({ pointerEventsCheck: 0 });
const front = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

/** Tries `check` until it passes. */
export const eventually = (check) =>
  waitFor(check, {
    onTimeout: (error) =>
      Object.assign(error, { message: `${error.message}\n\nShown: ${front().textContent}` }),
  });

/** Testing Library's queries, on the open dialog or else the page. */
export const shown = () => within(front());

export const find = (role, name, options) => eventually(() => shown().getByRole(role, { name, ...options }));
export const field = (label) => eventually(() => shown().getByLabelText(label));
export const see = (text) => eventually(() => expect(front()).toHaveTextContent(text));

/** Waits until the element with this role and name holds `text`. */
export const seeIn = (role, name, text) =>
  eventually(() => {
    const scope = role === 'dialog' ? within(document.body) : shown();
    expect(scope.getByRole(role, { name })).toHaveTextContent(text);
  });

export const seeNo = (role, name) => eventually(() => expect(shown().queryByRole(role, { name })).toBeNull());
export const seeAddress = (address) =>
  eventually(() => expect(decodeURIComponent(location.pathname + location.search)).toBe(address));
export const seeQuery = (query) =>
  eventually(() => expect(Object.fromEntries(new URLSearchParams(location.search))).toEqual(query));

export async function click(role, name, inside) {
  const element = await eventually(() => {
    const found = (inside ? within(inside) : shown()).getByRole(role, { name });
    expect(found).toBeEnabled();
    expect(found).not.toHaveAttribute('aria-disabled', 'true');
    return found;
  });
  await user().click(element);
}

export const press = (name, inside) => click('button', name, inside);
export const follow = (name, inside) => click('link', name, inside);
export const tick = async (label) => user().click(await field(label));

export async function chooseFromMenu(button, item) {
  await press(button);
  await click('menuitem', item);
}

export async function select(label, option) {
  const list = await field(label);
  await eventually(() => within(list).getByRole('option', { name: option }));
  await user().selectOptions(list, within(list).getByRole('option', { name: option }));
}

/** Replaces what a field holds, in one paste. */
export async function fill(label, text) {
  const input = await field(label);
  await user().clear(input);
  await user().paste(text);
}

/** Presses keys, written as `user-event` writes them, such as `{Enter}`. */
export const keys = (text) => user().keyboard(text);

/** Fills a field and presses Enter. */
export async function enter(label, text) {
  await fill(label, text);
  await keys('{Enter}');
}
