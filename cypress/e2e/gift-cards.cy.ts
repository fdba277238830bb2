import {
  api,
  book,
  checkAccessibility,
  dayFromToday,
  openSalon,
  PHONE_SIZE,
  register,
  signIn,
} from '../support/world';

it('follows a gift card from its sale to a receipt, and counts it as takings once', () => {
  openSalon().then((salon) => {
    signIn('admin');
    api('PUT', `/api/admin/salons/${salon.id}/trial`, { days: 7 });
    signIn(salon.owner);
    cy.visit('/dashboard/gift-cards');
    cy.findByRole('button', { name: /^Sell/ }).click();
    cy.findByLabelText('Amount (₹)').type('300{enter}');
    cy.findByText('Gift card sold');

    api('GET', `/api/salons/${salon.id}/gift-cards`).then(([{ code }]) => {
      cy.contains(code);
      register('customer').then((customer) => {
        cy.viewport(...PHONE_SIZE);
        cy.visit('/profile/gift-cards');
        cy.findByLabelText('Gift card code').type(`${code.toLowerCase()}{enter}`);
        cy.findByLabelText('Your gift cards').should('contain.text', '₹300');

        book(salon, '11:00').then(({ id }) => {
          signIn(salon.owner);
          cy.visit(`/dashboard/appointments/${id}`);
          cy.findByRole('button', { name: 'Check Out' }).click();
          cy.findByRole('dialog', { name: 'Check out before its day?' });
          cy.findByRole('button', { name: 'Check Out Now' }).click();
          // As pasted from a message, whose app has made dashes of the hyphens.
          cy.findByLabelText('Gift card code').type(`${code.replaceAll('-', '–')}{enter}`);
          cy.findByLabelText('Gift card amount (₹)').should('have.value', '300');
          cy.findByRole('dialog').should('contain.text', 'To pay₹200');
          checkAccessibility();
          cy.findByRole('button', { name: 'Complete Checkout' }).click();
          cy.findByText('Checked out');

          api('GET', `/api/reports?from=${dayFromToday(-1)}&to=${dayFromToday(3)}`)
            .its('methods')
            .should('have.deep.members', [
              { method: 'cash', amount: 200 },
              { method: 'gift_card', amount: 300 },
            ]);

          signIn(customer);
          cy.visit(`/profile/appointments/${id}`);
          cy.findByRole('region', { name: 'Receipt No. 1' })
            .should('contain.text', 'Total, tax included₹500')
            .invoke('text')
            .should('match', /gift card₹300/i);
          cy.visit('/profile/gift-cards');
          cy.findByLabelText('Your gift cards').should('contain.text', '₹0');
        });
      });
    });
  });
});
