import { checkAccessibility, openSalon, PHONE_SIZE, signIn } from '../support/world';

it('upgrades a salon from the pricing page, and promotes it once an admin has seen the payment', () => {
  openSalon().then((salon) => {
    signIn(salon.owner);
    cy.visit('/business/pricing');
    cy.get('main').should('contain.text', 'Gift cards').and('not.contain.text', 'SMS');
    cy.findByRole('link', { name: 'Get Premium' }).click();
    cy.location('pathname').should('equal', '/dashboard/billing');
    cy.findByRole('button', { name: 'Upgrade to Premium' }).click();
    cy.findByRole('region', { name: /^Pay invoice INV/ }).should('contain.text', 'operator@examplebank');
    cy.get('main').should('not.contain.text', 'SMS');
    cy.viewport(...PHONE_SIZE);
    cy.findByRole('link', { name: 'Pay ₹1,499 in a UPI App' })
      .should('have.attr', 'href')
      .and('match', /^upi:\/\/pay\?pa=operator@examplebank&.*&am=1499.00&.*&tn=INV\d+$/);
    checkAccessibility();

    signIn('admin');
    cy.visit('/admin/billing');
    cy.contains('li', salon.name).findByRole('button', { name: 'Mark as Paid' }).click();
    cy.findByRole('button', { name: 'Yes, It Is Paid' }).click();
    cy.findByText('Invoice marked as paid');

    signIn(salon.owner);
    cy.visit('/dashboard/billing');
    cy.findByRole('region', { name: 'Premium Plan' }).should('contain.text', 'Current plan');
    cy.visit('/');
    cy.contains('article', salon.name).should('contain.text', 'Promoted');
  });
});

it('lets an admin grant a trial', () => {
  openSalon().then((salon) => {
    signIn('admin');
    cy.visit('/admin/billing');
    cy.findByLabelText('Search salons').type(`${salon.name}{enter}`);
    cy.contains('li', salon.name).findByRole('button', { name: 'Grant a Trial' }).click();
    cy.findByLabelText('Days').clear().type('7{enter}');
    cy.findByRole('list', { name: 'Salons' }).should('contain.text', 'Premium until');
    checkAccessibility();
  });
});
