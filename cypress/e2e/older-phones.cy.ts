// Runs the main job with everything taken out of the browser that Chrome 100 or iOS 15.4 lacks. Syntax and CSS cannot
// be taken out, so the build checks those.
import { dayFromToday, openSalon, PHONE_SIZE, register, signIn } from '../support/world';

const DAY = dayFromToday(2);

function age(page) {
  for (const path of Cypress.env('tooNew')) {
    const [owner, name] = path.split('.');
    for (const holder of owner === 'Window' ? [page] : [page[owner], page[owner]?.prototype]) {
      if (holder) Reflect.deleteProperty(holder, name);
    }
  }
}

function expectClearToast(text, ...others) {
  cy.contains('[role=status] > div', text).should(([toast]) => {
    const box = toast.getBoundingClientRect();
    for (const selector of others) {
      const { top, bottom } = toast.ownerDocument.querySelector(selector).getBoundingClientRect();
      expect(bottom <= box.top || top >= box.bottom, `the toast is clear of ${selector}`).to.eq(true);
    }
  });
}

beforeEach(() => {
  cy.viewport(...PHONE_SIZE);
  cy.on('window:before:load', age);
});

it('lists, books, and confirms in the diary, with no polyfill', () => {
  cy.intercept('**/polyfills.*.js', { statusCode: 404 });
  openSalon().then((salon) => {
    register('customer', { phone: '98765 43210' });
    cy.visit(`/find-salons?city=pune&search=${encodeURIComponent(salon.name)}`);
    cy.window().should((page) => {
      expect(page.Array.prototype.toSorted).to.eq(undefined);
      expect(page.HTMLElement.prototype.showPopover).to.eq(undefined);
    });
    cy.get('header [aria-label=Menu]').first().click();
    cy.contains('nav[aria-label=Menu] a', 'Contact').should('be.visible');
    cy.get('body').type('{esc}');

    cy.contains('article', salon.name).find(`a[href^="/salon/${salon.id}"]`).first().click();
    cy.get('main button[aria-label*="favorites"]').first().click();
    expectClearToast('Added to favorites', 'h1');
    cy.get(`a[href^="/book/${salon.id}"]`).first().click();
    cy.get(`input[value="${DAY}"]`).check();
    cy.get('main input[type=checkbox]').check();
    cy.findByRole('radio', { name: '11:00 AM' }).check();
    cy.contains('button', 'Confirm Booking').click();
    cy.contains('h1', 'Dashboard');
    expectClearToast('Booking requested', 'h1');

    signIn(salon.owner);
    cy.visit(`/dashboard/calendar?date=${DAY}`);
    cy.get('button[aria-label^="Asha Rao"]').click();
    cy.contains('[role=menuitem]', 'Confirm').click();
    cy.get('button[aria-label^="Asha Rao"][aria-label$=Confirmed]');
    cy.contains('[data-bottom-bar] button', 'More').click();
    cy.contains('aside a', 'Services').click();
    cy.contains('h1', 'Services');
    cy.contains('aside a', 'Services').should('not.be.visible');
  });
});

it('gives remotes that were released earlier what they use', () => {
  cy.visit('/how-it-works');
  cy.window().should((page) => {
    expect([...page.Array.of(3, 1, 2).toSorted().with(0, 0).toSpliced(1, 1)]).to.deep.eq([0, 3]);
    expect(page.HTMLElement.prototype.showPopover).to.be.a('function');
  });
});
