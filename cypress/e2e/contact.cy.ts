import { checkAccessibility, signIn, unique } from '../support/world';

it('carries a message about Premium to an admin, who marks it as handled', () => {
  const message = unique('A question about Premium ');
  cy.visit('/contact?topic=premium');
  cy.findByLabelText('Topic').should('have.value', 'premium');
  cy.findByRole('button', { name: 'Send Message' }).click();
  cy.findByText('Name is required');
  checkAccessibility();

  cy.findByLabelText('Name').type('Tara Bhatt');
  cy.findByLabelText('Email').type(`${unique('tara')}@example.com`);
  cy.findByLabelText('Message').type(message);
  cy.findByRole('button', { name: 'Send Message' }).click();
  cy.focused().should('contain.text', 'Message sent');

  signIn('admin');
  cy.visit('/admin/messages');
  cy.contains('li', message).should('contain.text', 'The Premium plan');
  checkAccessibility();
  cy.contains('li', message).findByRole('button', { name: 'Mark as Handled' }).click();
  cy.findByText(message).should('not.exist');
  cy.findByRole('tab', { name: 'Handled' }).click();
  cy.findByText(message);
});
