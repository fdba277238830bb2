import { signIn } from '../support/world';

/** Pages that differ only by an id, a place or a query's values are one kind, and one of each kind is followed. */
const kindOf = ({ pathname, search }) =>
  pathname.replace(/\d+|(?<=^\/salons-in\/(.+\/)?)[^/]+/g, ':id') +
  [...new URLSearchParams(search).keys()].sort();

const SIGNED_OUT_PATHS = [
  '/auth?role=salon_owner',
  '/login',
  '/signup',
  '/salons',
  '/salons/1',
  '/for-business',
  '/book/1',
  '/profile',
  '/dashboard',
];

const STARTS = {
  visitor: ['/', ...SIGNED_OUT_PATHS],
  customer: ['/profile', '/book/1'],
  owner: ['/dashboard', '/dashboard/salon', '/dashboard/services/new', '/dashboard/appointments/pending'],
  admin: ['/admin'],
};

// Public pages are crawled once, by the visitor. Those who are signed in check the links to them by status.
const isPrivate = (path) => /^\/(book|profile|dashboard|admin)\b/.test(path);

const isFile = (address) => /^\/api\/|\.\w+$/.test(address);

function crawl(queue, seen, opens) {
  const address = queue.shift();
  if (!address) return;

  if (opens(address)) {
    cy.visit(address);
    cy.get('main h1').should('not.contain', 'Not Found').and('not.contain', 'did not load');
    cy.get('main').should((main) =>
      expect(main.find('[role=status]:contains(Loading), [aria-label^=Loading]'), address).to.have.length(0),
    );
    cy.get('a[href^="/"]').then((links) => {
      for (const link of links) {
        if (seen.has(kindOf(link))) continue;
        seen.add(kindOf(link));
        queue.push(link.pathname + link.search);
      }
    });
  } else {
    cy.request({ url: address, log: false });
  }
  cy.then(() => crawl(queue, seen, opens));
}

for (const [who, starts] of Object.entries(STARTS)) {
  it(`the ${who} meets no dead link and no console error`, () => {
    if (who !== 'visitor') signIn(who);
    const seen = new Set();
    crawl([...starts], seen, (address) => (who === 'visitor' ? !isFile(address) : isPrivate(address)));
    cy.wrap(seen).its('size').should('be.greaterThan', 4);
  });
}
