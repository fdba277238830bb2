// Runs before each file of component tests. The test API lives in the same process, so Node keeps its own networking.
import { GlobalWindow } from 'happy-dom';
import { populateGlobal } from 'vitest/runtime';

const NODES_OWN = [
  'AbortController',
  'AbortSignal',
  'Blob',
  'File',
  'Headers',
  'Request',
  'Response',
  'URL',
  'URLSearchParams',
  'fetch',
];

// A worker's files share their modules, and React and Testing Library hold on to the first document that they see.
if (!globalThis.document) {
  const kept = Object.fromEntries(NODES_OWN.map((name) => [name, globalThis[name]]));
  const window = new GlobalWindow({ url: 'http://localhost', width: 1280, height: 900 });

  // Only Node's kind can be sent, and only the DOM's can read a form.
  class FormData extends globalThis.FormData {
    constructor(form) {
      super();
      if (form) for (const [name, value] of new window.FormData(form)) this.append(name, value);
    }
  }

  // happy-dom's selects have no size. react-hook-form then takes each for edited, and drops its default value.
  window.HTMLSelectElement.prototype.size = 0;

  populateGlobal(globalThis, window, { bindFunctions: true });
  Object.assign(globalThis, kept, { FormData });
}
