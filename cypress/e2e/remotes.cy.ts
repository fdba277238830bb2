import { signIn } from '../support/world';

/** Names every remote that the browser has asked for, from the network or from its cache. */
function remotesRequested() {
  return cy.window().then((page) => {
    const names = page.performance
      .getEntriesByType('resource')
      .map(({ name }) => /\/remotes\/([^/]+)/.exec(name)?.[1]);
    return [...new Set(names.filter(Boolean))].sort();
  });
}

const footerLink = (name) => cy.findByRole('contentinfo').findByRole('link', { name });

it("never requests the owner's code for a customer, however they try to reach it", () => {
  cy.intercept('/remotes/mfe-owner/**').as('ownerCode');
  signIn('customer');
  cy.visit('/');
  remotesRequested().should('deep.equal', ['mfe-discovery']);

  footerLink('Business Dashboard').trigger('pointerover').focus().click();
  cy.location('pathname').should('eq', '/profile');
  cy.findByRole('heading', { name: 'Upcoming Appointments' });
  remotesRequested().should('deep.equal', ['mfe-booking', 'mfe-discovery']);

  for (const path of ['/dashboard/appointments', '/DASHBOARD', '/admin']) {
    cy.visit(path);
    cy.findByRole('heading', { name: 'Upcoming Appointments' });
    remotesRequested().should('deep.equal', ['mfe-booking']);
  }
  cy.get('@ownerCode.all').should('be.empty');

  signIn('owner');
  cy.visit('/dashboard/appointments');
  cy.findByRole('heading', { level: 1, name: 'Appointments' });
  cy.get('@ownerCode.all').should('not.be.empty');
});

describe('a remote that fails', () => {
  let breakage = null;

  beforeEach(() => {
    breakage = null;
    // The files are immutable, so a copy cached by an earlier test would never reach the interceptor.
    cy.wrap(Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }));
    cy.intercept('/remotes/mfe-marketing/**', (request) => breakage?.(request));
    cy.on('uncaught:exception', ({ message }) => !message.includes('broken on purpose'));
  });

  const missing = (request) => request.reply(404);
  const ways = {
    'is missing': missing,
    "is missing a page's code": (request) => request.url.includes('how-it-works') && missing(request),
    throws: (request) =>
      request.reply({
        body: 'throw new Error("broken on purpose")',
        headers: { 'Content-Type': 'text/javascript' },
      }),
  };

  for (const [way, breakIt] of Object.entries(ways)) {
    it(`leaves the rest working when it ${way}, and comes back on Retry`, () => {
      breakage = breakIt;
      cy.visit('/');
      footerLink('How It Works').click();
      cy.findByRole('heading', { name: 'This page did not load' });

      cy.findByRole('banner').findByRole('link', { name: 'Find Salons' }).click();
      cy.findByRole('heading', { name: 'Find the Perfect Salon Near You' });

      footerLink('How It Works').click();
      cy.findByRole('button', { name: 'Retry' })
        .then(() => {
          breakage = null;
        })
        .click();
      cy.findByRole('heading', { name: 'Book Beauty Services in Minutes' });
      cy.forgiveConsoleErrors();
    });
  }

  it('leaves the rest working while it hangs, gives up after 15 seconds, and comes back on Retry', () => {
    let isAsked = false;
    breakage = (request) => {
      isAsked = true;
      request.reply({ statusCode: 404, delay: 120_000 });
    };
    cy.visit('/');
    cy.clock(null, ['setTimeout', 'clearTimeout']);
    footerLink('How It Works').click();
    cy.wrap(null).should(() => expect(isAsked).to.equal(true));
    cy.findByRole('banner').findByRole('link', { name: 'Find Salons' }).click();
    cy.findByRole('heading', { name: 'Find the Perfect Salon Near You' });

    footerLink('How It Works').click();
    cy.tick(15_000).invoke('restore');
    cy.findByRole('heading', { name: 'This page did not load' });
    cy.findByRole('button', { name: 'Retry' })
      .then(() => {
        breakage = null;
      })
      .click();
    cy.findByRole('heading', { name: 'Book Beauty Services in Minutes' });
    cy.forgiveConsoleErrors();
  });

  it('shows the failure inside the frame when it is the first page', () => {
    breakage = missing;
    cy.visit('/how-it-works');
    cy.findByRole('heading', { name: 'This page did not load' });
    footerLink('Find Salons').click();
    cy.findByRole('heading', { name: 'Find the Perfect Salon Near You' });
    cy.title().should('not.contain', 'How It Works');
    cy.forgiveConsoleErrors();
  });
});
