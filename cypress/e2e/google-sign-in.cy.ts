// The site talks to the OpenID provider that run.ts starts on loopback, never to Google.
import { api, checkAccessibility, PASSWORD, register, unique } from '../support/world';

/** Signs a person in at the provider. It shares the site's host, and cookies ignore ports. */
function atGoogle(claims = {}) {
  const sub = unique('google');
  const person = { sub, email: `${sub}@example.com`, email_verified: true, name: 'Ravi Iyer', ...claims };
  cy.setCookie('provider_person', encodeURIComponent(JSON.stringify(person)));
}

function expectFailure(explanation) {
  cy.findByText('Google Sign-In Failed');
  cy.findByRole('main').should('contain.text', explanation);
  cy.request({ url: '/api/user', failOnStatusCode: false }).its('status').should('eq', 401);
}

it('registers an owner, who then sets a password', () => {
  atGoogle();
  cy.visit('/auth?tab=register');
  cy.findByLabelText('I am a').select('Salon Owner');
  cy.findByRole('button', { name: 'Or register with Google' }).click();

  cy.findByText('Google Sign-In Successful');
  cy.location('pathname').should('eq', '/dashboard');

  cy.findByRole('link', { name: 'Settings' }).click();
  cy.findByLabelText('New Password').type(PASSWORD);
  cy.findByRole('button', { name: 'Set Password' }).click();
  cy.findByLabelText('Current Password');
});

it('explains a denied consent, and still leads back on the second try', () => {
  cy.visit('/profile/reviews');
  cy.findByRole('button', { name: 'Sign in with Google' }).click();
  expectFailure('You did not allow Google to sign you in.');
  checkAccessibility();

  atGoogle();
  cy.findByRole('button', { name: 'Sign in with Google' }).click();
  cy.findByText('Google Sign-In Successful');
  cy.location('pathname').should('eq', '/profile/reviews');
});

it('does not join an account whose address nobody verified', () => {
  register('customer').then(({ email }) => {
    cy.clearCookies();
    atGoogle({ email });
  });
  cy.visit('/auth');
  cy.findByRole('button', { name: 'Sign in with Google' }).click();
  expectFailure('Please log in with its password.');
});

it('refuses a token that was made for another site', () => {
  atGoogle({ aud: 'another-client' });
  cy.visit('/auth');
  cy.findByRole('button', { name: 'Sign in with Google' }).click();
  expectFailure('Google authentication failed.');
});

it('refuses an answer that was already used', () => {
  atGoogle();
  api('POST', '/api/auth/google', {})
    .then(({ url }) => cy.request({ url, followRedirect: false }))
    .then(({ redirectedToUrl: callback }) => {
      cy.request(callback);
      api('GET', '/api/user').its('name').should('eq', 'Ravi Iyer');
      api('POST', '/api/logout');
      cy.visit(callback);
    });
  expectFailure('That sign-in has expired or was already used.');
});

it("holds a friend's invitation through a look at the home page", () => {
  register('customer');
  api('GET', '/api/user/referrals').then(({ code }) => {
    cy.clearCookies();
    cy.visit(`/auth?invite=${code}`);
  });
  cy.findByText(/^A friend has invited you/);
  atGoogle();
  cy.visit('/');
  cy.contains('header a', 'Sign Up').click();
  cy.findByText(/^A friend has invited you/);
  cy.contains('button', 'Or register with Google').click();
  cy.findByText("You have accepted Asha's invitation");
  api('GET', '/api/user/referrals').its('invited_by').should('eq', 'Asha');
});
