// `cy.type` only imitates keys, and `cy.press` knows only Tab. These are the browser's own key presses.

const KEYS = {
  Tab: { windowsVirtualKeyCode: 9 },
  Enter: { windowsVirtualKeyCode: 13, text: '\r' },
  Escape: { windowsVirtualKeyCode: 27 },
  Space: { windowsVirtualKeyCode: 32, key: ' ', text: ' ' },
  'Shift+Tab': { windowsVirtualKeyCode: 9, key: 'Tab', code: 'Tab', modifiers: 8 },
  ArrowRight: { windowsVirtualKeyCode: 39 },
  ArrowDown: { windowsVirtualKeyCode: 40 },
};

const MOST_TABS = 80;

export const tellBrowser = (command, params) =>
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command, params }));

export function press(...names) {
  for (const name of names) {
    const key = { key: name, code: name, ...KEYS[name] };
    tellBrowser('Input.dispatchKeyEvent', { type: 'keyDown', ...key });
    tellBrowser('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  }
}

/** Types into whatever has the focus. */
export const write = (text) => tellBrowser('Input.insertText', { text });

const nameOf = (control) => (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();

function hasRing(element) {
  const { outlineStyle, opacity } = element.ownerDocument.defaultView.getComputedStyle(element);
  return outlineStyle !== 'none' && opacity !== '0';
}

function isUncovered(control) {
  return [...control.getClientRects()].some(({ left, top, width, height }) =>
    [0.1, 0.5, 0.9].some((part) =>
      control.contains(control.ownerDocument.elementFromPoint(left + width * part, top + height * part)),
    ),
  );
}

/** Asserts that the focused control has this name, has a ring, and is on the screen and not under a bar. */
export function focusShowsOn(name = /./) {
  return cy.document({ log: false }).should(({ activeElement: control }) => {
    const ringed = Cypress.$(control).parents().addBack().toArray();
    // The browser draws the ring of a date or time field's own parts.
    const isRinged = control.matches('[type=date], [type=time]') || ringed.some(hasRing);
    expect(nameOf(control), 'the focus').to.match(name);
    expect(isRinged, `a ring on ${nameOf(control)}`).to.equal(true);
    expect(isUncovered(control), `${nameOf(control)} is in sight`).to.equal(true);
  });
}

/** Tabs to the control with this name, and checks that the focus shows at each stop on the way. */
export function tabTo(name, left = MOST_TABS) {
  if (left === 0) throw new Error(`Tab never reached ${name}`);
  press('Tab');
  focusShowsOn().then(({ activeElement }) => {
    if (!name.test(nameOf(activeElement))) tabTo(name, left - 1);
  });
}
