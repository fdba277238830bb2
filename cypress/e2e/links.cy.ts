import { navigate, settle } from '../support/pages';
import { api, checkAccessibility, PHONE_SIZE, signIn } from '../support/world';

const ROUTES = Cypress.env('routes');
const WIDE_SIZE = [Cypress.config('viewportWidth'), Cypress.config('viewportHeight')];
/** The width at which WCAG asks that a page not scroll sideways. */
const REFLOW_SIZE = [320, 640];

/** Axe checks these at a phone's width too. */
const MAIN_ROUTES = [
  '/',
  '/auth',
  '/find-salons',
  '/salon/:id',
  '/business/pricing',
  '/book/:id',
  '/profile',
  '/profile/appointments/:id',
  '/dashboard',
  '/dashboard/calendar',
  '/dashboard/appointments',
  '/dashboard/day-close',
  '/dashboard/month',
  '/dashboard/reports',
  '/dashboard/products',
  '/dashboard/gst',
  '/dashboard/sale',
  '/dashboard/sales/:id',
  '/dashboard/pay',
  '/dashboard/pay/:id',
  '/my-day',
  '/my-day/earnings',
  '/admin',
];

/** Where each crawl starts, besides the routes that have no parameter. */
const STARTS = {
  visitor: [
    '/auth?role=salon_owner',
    '/auth/reset?token=unknown',
    '/auth/unsubscribe?token=unknown',
    '/pay?d=unknown',
    '/sms?s=1',
    '/bill/unknown',
    '/packages/unknown',
    '/login',
    '/signup',
    '/salons/1',
    '/ready-by/1',
    '/for-business',
    '/book/1',
    '/profile',
    '/dashboard',
  ],
  customer: ['/book/1'],
  owner: ['/dashboard/salon'],
  stylist: [],
  admin: [],
};

const PRIVATE_PATHS = {
  customer: /^\/(book|profile)\b/,
  owner: /^\/dashboard\b/,
  stylist: /^\/my-day\b/,
  admin: /^\/admin\b/,
};

const userOf = (path) => Object.keys(PRIVATE_PATHS).find((who) => PRIVATE_PATHS[who].test(path)) ?? 'visitor';

const routeOf = (path) =>
  ROUTES.find((route) => route === path) ??
  ROUTES.find((route) => new URLPattern({ pathname: route }).test({ pathname: path }));

/** Pages that differ only by an id, a place or a query's values are one kind, and one of each kind is followed. */
const kindOf = ({ pathname, search }) =>
  pathname.replace(/\d+|(?<=^\/salons-in\/(.+\/)?)[^/]+/g, ':id') +
  [...new URLSearchParams(search).keys()].sort();

const isFile = (address) => /^\/api\/|\.\w+$/.test(address);

function checkLayouts(route) {
  checkAccessibility();
  if (MAIN_ROUTES.includes(route)) {
    cy.viewport(...PHONE_SIZE);
    checkAccessibility();
  }
  cy.viewport(...REFLOW_SIZE);
  cy.get('html').should(([{ scrollWidth }]) => expect(scrollWidth, route).to.be.at.most(REFLOW_SIZE[0]));
  cy.viewport(...WIDE_SIZE);
}

function open(address, isFromServer) {
  if (isFromServer) {
    cy.visit(address);
  } else {
    navigate(address);
    cy.focused().closest('main');
  }
  cy.get('main h1').should('not.contain', 'Not Found').and('not.contain', 'did not load');
  cy.title().should('match', /. \| /).and('not.contain', 'Not Found');
  settle();
}

/** Follows links from `starts`, and yields the routes that it checked. Other users' pages are checked by status. */
function crawl(who, starts) {
  const queue = new Map(starts.map((address) => [kindOf(new URL(address, location.origin)), address]));
  const pending = queue.values();
  const checked = new Set();

  function next() {
    const address = pending.next().value;
    if (!address) return;
    const [path] = address.split('?');

    if (starts.includes(address) || (userOf(path) === who && !isFile(path))) {
      // Each public route comes from the server once, which is what would show a hydration mismatch.
      open(address, checked.size === 0 || (who === 'visitor' && !checked.has(routeOf(path))));
      cy.document().then((page) => {
        // The language switch would change the account's language for every later test.
        for (const link of page.querySelectorAll('a[href^="/"]:not([href*="language="])'))
          if (!queue.has(kindOf(link))) queue.set(kindOf(link), link.pathname + link.search);

        const route = routeOf(page.location.pathname);
        if (!checked.has(route)) checkLayouts(route);
        checked.add(route);
      });
    } else {
      cy.request({ url: address, log: false });
    }
    cy.then(next);
  }

  cy.then(next);
  return cy.then(() => [...checked]);
}

for (const [who, extras] of Object.entries(STARTS)) {
  it(`the ${who} reaches every route, and meets no dead link, console error or breach of WCAG`, () => {
    const routes = ROUTES.filter((route) => userOf(route) === who);
    const starts = [...routes.filter((route) => !route.includes(':')), ...extras];

    if (who === 'stylist') {
      signIn('owner');
      api('GET', '/api/salons/2/staff')
        .then(([member]) => api('POST', `/api/staff/${member.id}/stylist-invitations`))
        .then(({ token }) => starts.push(`/my-day/join/${token}`));
    }
    if (who === 'customer' || who === 'owner') {
      signIn('customer');
      api('GET', '/api/appointments/customer').then((visits) => {
        const { party_id } = visits.find((visit) => visit.party_id);
        starts.push(`/${who === 'owner' ? 'dashboard' : 'profile'}/parties/${party_id}`);
      });
    }
    if (who !== 'visitor') signIn(who);
    if (who === 'owner')
      api('POST', '/api/salons/1/desk-invitations', {}).then(({ token }) =>
        starts.push(`/dashboard/join/${token}`),
      );
    cy.then(() => crawl(who, starts)).should('include.members', routes);
  });
}
