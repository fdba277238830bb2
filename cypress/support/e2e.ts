import '@testing-library/cypress/add-commands';
import { configure } from '@testing-library/cypress';
import 'cypress-axe';

// A query is tried many times while a page loads, and each miss would describe every element and role on it.
configure({ _disableExpensiveErrorDiagnostics: true, getElementError: (message) => new Error(message) });

const consoleErrors = [];

// For a test that breaks the page on purpose.
Cypress.Commands.add('forgiveConsoleErrors', () => {
  consoleErrors.length = 0;
});

// React reports a hydration mismatch as an uncaught error, which fails a test by itself.
Cypress.on('window:before:load', (window) => {
  // A page that a service worker fetches does not pass through Cypress. `installed.test.ts` covers the worker.
  Reflect.deleteProperty(Object.getPrototypeOf(window.navigator), 'serviceWorker');
  const original = window.console.error;
  window.console.error = (...parts) => {
    consoleErrors.push(parts.map(String).join(' '));
    original(...parts);
  };
});

afterEach(() => {
  expect(consoleErrors.splice(0), 'errors in the console').to.deep.equal([]);
});

// A public page is readable before its scripts arrive, and a click that early would do nothing.
Cypress.Commands.overwrite('visit', (visit, ...args) =>
  visit(...args).then((window) => {
    const isStarted = () => window.document.documentElement.dataset.started;
    return new Cypress.Promise((resolve) => {
      const check = () => (isStarted() ? resolve(window) : setTimeout(check, 25));
      check();
    });
  }),
);
