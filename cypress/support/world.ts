// Sets scenes through the API, as real users would. Each test makes its own people and salons.

export const PASSWORD = 'marigold-at-dusk';
export const PHONE_SIZE = [390, 844];

const DAY_MS = 86_400_000;
const IST_OFFSET_MS = 330 * 60_000;

/** It adds consonants alone, as a search would read digits as a price or a time. */
export const unique = (prefix) => prefix + Cypress._.sampleSize('bcdfghjklmnpqrstvwxz', 8).join('');

/** The date in India, some days from today. Two days on is free of notice and cut-offs at any hour. */
export const dayFromToday = (days) =>
  new Date(Date.now() + IST_OFFSET_MS + days * DAY_MS).toISOString().slice(0, 10);

export const api = (method, path, body) =>
  cy.request(method, path, body).then((response) => response.body ?? null);

/** Signs in as a person made by `register`, or by the name of a demo account. */
export function signIn(who) {
  const credentials =
    typeof who === 'string'
      ? { username: who, password: 'nikhaar-demo' }
      : { username: who.username, password: PASSWORD };
  return api('POST', '/api/login', credentials);
}

/** Registers a new person, who is then signed in. */
export function register(role, details = {}) {
  const username = unique(role);
  const person = { username, password: PASSWORD, name: 'Asha Rao', email: `${username}@example.com`, role };
  return api('POST', '/api/register', { ...person, ...details });
}

/**
 * A listed salon in Pune that is open 10:00 to 20:00 every day, with one member (its owner, Meher Dastur) and a
 * 60-minute haircut at ₹500. Yields `{ id, name, owner, haircut }`, with nobody signed in.
 */
export function openSalon(details = {}) {
  const salon = { name: unique('Studio '), ...details };
  const fields = {
    city: 'Pune',
    address: '9 Lake View Road',
    phone: '020 2345 6789',
    description: 'A salon for one test.',
  };

  register('salon_owner', { name: 'Meher Dastur' }).then((owner) => {
    api('POST', '/api/salons', { ...fields, ...salon }).then(({ id }) => {
      const haircut = {
        salon_id: id,
        name: 'Classic Haircut',
        category: 'Haircut',
        price: 500,
        duration: 60,
      };
      api('POST', '/api/services', haircut).then((stored) =>
        Object.assign(salon, { id, owner, haircut: stored }),
      );
      signIn('admin');
      api('PUT', `/api/admin/salons/${id}/approval`, { approved: true });
    });
  });
  return cy.clearCookies().then(() => salon);
}

/** Books the salon's haircut for whoever is signed in, at an IST time two days from today. */
export function book(salon, time, day = dayFromToday(2)) {
  return api('POST', '/api/appointments', {
    salon_id: salon.id,
    service_id: salon.haircut.id,
    date: `${day}T${time}:00+05:30`,
  });
}

let testWithAxe = '';

/** The site's security policy forbids the `eval` that `cy.injectAxe` uses, so axe comes as a script of the site. */
function loadAxe() {
  // An intercept lasts for one test, and dozens with a body this large would stall Cypress.
  if (testWithAxe !== Cypress.currentTest.titlePath.join()) {
    testWithAxe = Cypress.currentTest.titlePath.join();
    cy.readFile('node_modules/axe-core/axe.min.js', { log: false }).then((body) =>
      cy.intercept('/axe.js', { body, headers: { 'Content-Type': 'text/javascript' }, log: false }),
    );
  }
  cy.document().then((page) =>
    page.head.append(Object.assign(page.createElement('script'), { src: '/axe.js' })),
  );
  cy.window().its('axe');
}

const describeViolation = ({ id, help, nodes }) =>
  [`${id}: ${help} (${nodes.length} found)`, nodes[0].html, nodes[0].failureSummary].join('\n');

/** Fails on any breach of WCAG 2.2 AA that axe can find on the page as it now is, or in one part of it. */
export function checkAccessibility(part) {
  cy.window({ log: false }).then((page) => void (page.axe ?? loadAxe()));
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  cy.checkA11y(part, { runOnly, resultTypes: ['violations'], retries: 2, interval: 500 }, (violations) =>
    cy.window().then(({ location, innerWidth }) => {
      const place = `At ${location.pathname}${location.search}, ${innerWidth} px wide:`;
      throw new Error([place, ...violations.map(describeViolation)].join('\n\n'));
    }),
  );
}
