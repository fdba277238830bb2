import {
  api,
  book,
  checkAccessibility,
  openSalon,
  PASSWORD,
  PHONE_SIZE,
  register,
  signIn,
  unique,
} from '../support/world';

const press = (name) => cy.findByRole('button', { name }).click();

it('lets a customer change their details and password, and download their data', () => {
  const email = `${unique('moved')}@example.com`;
  register('customer');
  cy.visit('/profile/account');

  cy.findByLabelText('Full Name').clear().type('आशा राव');
  cy.findByLabelText('Email').clear().type(email);
  press('Save Changes');
  cy.findByText('Please enter your current password');
  checkAccessibility();
  cy.findByLabelText('Your Password').type(`${PASSWORD}{enter}`);
  cy.findByText('Profile updated');
  cy.contains('Welcome, आशा राव');

  cy.findByLabelText('Current Password').type(PASSWORD);
  cy.findByLabelText('New Password').type('jasmine-at-dawn{enter}');
  cy.findByText('Password changed');
  cy.findByLabelText('New Password').should('have.value', '');

  cy.findByRole('link', { name: 'Download My Data' })
    .invoke('attr', 'href')
    .then((href) => api('GET', href).its('account').should('include', { name: 'आशा राव', email }));
  api('POST', '/api/login', { username: email, password: 'jasmine-at-dawn' });
});

it('tells an owner on a phone what closing ends, and closes', () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    register('customer');
    book(salon, '11:00');
    signIn(salon.owner);
    cy.visit('/dashboard/settings');

    press('Close Account');
    cy.findByRole('dialog')
      .should('contain.text', `${salon.name} will close down.`)
      .and('contain.text', '1 upcoming appointment will be cancelled.');
    checkAccessibility();
    cy.findByLabelText('Your Password').type('not-the-password{enter}');
    cy.findByText('That is not your current password');
    cy.findByLabelText('Your Password').clear().type(`${PASSWORD}{enter}`);

    cy.findByText('Account closed');
    cy.location('pathname').should('eq', '/');
    cy.request({ url: `/api/salons/${salon.id}`, failOnStatusCode: false })
      .its('status')
      .should('eq', 404);
  });
});
