import { checkAccessibility, signIn } from '../support/world';

const OLD_HEADING = 'Book Beauty Services in Minutes';
const { dataDir, changedBuild, changedHeading, siteWithCdn } = Cypress.env();

const footerLink = (name) => cy.findByRole('contentinfo').findByRole('link', { name });
const clearCache = () =>
  cy.wrap(Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }));

function nikhaar(command) {
  const { origin, port } = new URL(Cypress.config('baseUrl'));
  return cy.exec(`node cli/bin/nikhaar.js ${command}`, {
    env: { DATA_DIR: dataDir, API_URL: origin, PORT: port },
  });
}

function waitUntilServed(heading) {
  cy.request('/how-it-works').then(({ body }) => {
    if (!body.includes(heading)) cy.wait(200).then(() => waitUntilServed(heading));
  });
}

/** Makes the page's heading throw as it renders. */
function breakHowItWorks() {
  clearCache();
  cy.intercept('**/remotes/mfe-marketing/*/how-it-works.*', (request) =>
    request.continue((response) => {
      const broken = '{ get $$typeof() { throw new Error("broken as it renders") } }';
      response.body = response.body.replace(`"${OLD_HEADING}"`, () => broken);
    }),
  );
}

afterEach(clearCache);

it('shows a preview to the holder of its link, until they leave it', () => {
  nikhaar(`release ${changedBuild} --preview --no-browser`).then(({ stdout }) =>
    cy.visit(stdout.split('\n').at(-1)),
  );
  cy.findByRole('heading', { name: changedHeading });
  footerLink('Privacy Policy').click();
  cy.findByRole('heading', { level: 1, name: 'Privacy Policy' });
  checkAccessibility();

  cy.findByRole('link', { name: 'Leave the preview' }).click();
  cy.location('pathname').should('eq', '/');
  cy.visit('/how-it-works');
  cy.findByRole('heading', { name: OLD_HEADING });
});

describe('after a release', () => {
  after(() => {
    nikhaar('rollback mfe-marketing');
    waitUntilServed(OLD_HEADING);
  });

  it('keeps an old tab working on its own version, pages that it had not loaded included', () => {
    cy.visit('/privacy');
    nikhaar(`release ${changedBuild} --no-browser`);
    waitUntilServed(changedHeading);

    footerLink('How It Works').click();
    cy.findByRole('heading', { name: OLD_HEADING });
    cy.visit('/how-it-works');
    cy.findByRole('heading', { name: changedHeading });
  });
});

it("counts a page that throws against its remote's version, for admins to see", () => {
  breakHowItWorks();
  cy.intercept('POST', '/api/page-errors').as('report');
  cy.visit('/');
  footerLink('How It Works').click();
  cy.findByRole('heading', { name: 'This page did not load' });
  cy.wait('@report')
    .its('request.body')
    .should('include', { remote: 'mfe-marketing', page: '/how-it-works', side: 'browser' });
  footerLink('Find Salons').click();
  cy.findByRole('heading', { name: 'Find the Perfect Salon Near You' });
  cy.forgiveConsoleErrors();

  signIn('admin');
  cy.visit('/admin');
  cy.findByRole('link', { name: 'Releases' }).click();
  cy.findByRole('list', { name: 'Versions of mfe-marketing' })
    .contains('li', 'Live')
    .within(() => {
      cy.findByRole('button', { name: /[1-9]\d* browser error/ }).click();
      cy.contains('summary', 'broken as it renders').should('contain', 'in the browser at /how-it-works');
    });
  checkAccessibility();
});

it('runs remotes from another origin, each file fetched once', { baseUrl: siteWithCdn }, () => {
  cy.visit('/privacy');
  footerLink('How It Works').click();
  cy.findByRole('heading', { name: OLD_HEADING });
  cy.window().then((page) => {
    const files = page.performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.includes('/remotes/'));
    expect(files).to.have.length.above(3);
    expect(files).to.deep.equal([...new Set(files)]);
    for (const file of files) expect(new URL(file).origin).not.to.equal(page.location.origin);
  });
});
