import { checkAccessibility, openSalon, PHONE_SIZE } from '../support/world';

it('from a time in the search results, a new customer books in three taps with a number, the code and a name', () => {
  cy.viewport(...PHONE_SIZE);
  openSalon({ min_notice_minutes: 24 * 60 }).then((salon) => {
    let taps = 0;
    cy.on('window:load', (page) => page.addEventListener('pointerdown', () => taps++, true));
    cy.visit(`/find-salons?service=Haircut&search=${encodeURIComponent(salon.name)}`);
    cy.get(`a[href^="/book/${salon.id}"][href*="time="]`).first().click();

    cy.findByRole('region', { name: 'Your booking' }).should('contain', salon.name).and('contain', '₹');
    cy.focused()
      .should('have.attr', 'type', 'tel')
      .type(`98${String(Date.now()).slice(-8)}`);
    cy.findByRole('button', { name: 'Send Code' }).click();
    // A cheap phone reloads the page while its user reads the SMS.
    cy.findByText(/Your code is/);
    cy.reload();
    cy.findByText(/Your code is/).then((notice) => {
      checkAccessibility();
      cy.focused().should('have.attr', 'autocomplete', 'one-time-code').type(/\d{6}/.exec(notice.text())[0]);
    });
    cy.focused().should('have.attr', 'autocomplete', 'name').type('Meera Nair');
    checkAccessibility();
    cy.findByRole('button', { name: 'Confirm Booking' }).click();

    cy.location('pathname').should('eq', '/profile');
    cy.get('main').should('contain', salon.name);
    cy.then(() => expect(taps).to.eq(3));
  });
});
