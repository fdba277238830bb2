import { checkAccessibility, PASSWORD, register, signIn } from '../support/world';

/** A demo sends nothing, so the link is read where an admin reads kept messages. Nobody is signed in afterwards. */
function openMailedLink({ email }, subject) {
  signIn('admin');
  cy.visit('/admin/outbox');
  cy.contains(`li:contains(${subject})`, email).within(() => {
    cy.findByText('Read Email').click();
    cy.findByRole('link').invoke('attr', 'href').as('link', { type: 'static' });
  });
  checkAccessibility();
  cy.clearCookies();
  cy.get('@link').then((link) => cy.visit(link));
}

function logIn({ username }, password) {
  cy.findByLabelText('Username').type(username);
  cy.findByLabelText('Password').type(`${password}{enter}`);
}

it('resets a forgotten password by the mailed link, which works once', () => {
  register('customer').then((person) => {
    cy.clearCookies();
    cy.visit('/auth');
    cy.findByRole('link', { name: 'Forgot password?' }).click();
    cy.findByRole('heading', { name: 'Forgot Your Password?' });
    cy.findByLabelText('Email').type(`${person.email}{enter}`);
    cy.findByText('Check your email');
    checkAccessibility();

    openMailedLink(person, 'Reset your password');
    checkAccessibility();
    cy.findByLabelText('New Password').type('jasmine-at-noon{enter}');
    logIn(person, 'jasmine-at-noon');
    cy.location('pathname').should('equal', '/profile');

    openMailedLink(person, 'Reset your password');
    cy.findByLabelText('New Password').type('another-try-now{enter}');
    cy.findByText(/This link has expired or has been used/);
  });
});

it('verifies an address by the link sent at registration', () => {
  register('customer').then((person) => {
    openMailedLink(person, 'Verify your email address');
    cy.findByRole('link', { name: 'Log In to Verify' }).click();
    logIn(person, PASSWORD);
    cy.findByText(`${person.email} is verified.`);
  });
});
