import { api, checkAccessibility, openSalon, PASSWORD, register, signIn } from '../support/world';

function logIn(username, password) {
  cy.findByLabelText('Username').clear().type(username);
  cy.findByLabelText('Password').clear().type(password);
  cy.findByRole('button', { name: 'Login' }).click();
}

it('signs a customer in and out', () => {
  register('customer').then(({ username }) => {
    cy.clearCookies();
    cy.visit('/login');
    checkAccessibility();

    logIn(username, PASSWORD);
  });
  cy.findByText('Welcome back, Asha Rao!');
  cy.location('pathname').should('eq', '/profile');

  cy.findByRole('button', { name: 'Logout' }).click();
  cy.findByText('You have been successfully logged out.');
  cy.location('pathname').should('eq', '/');
  cy.request({ url: '/api/user', failOnStatusCode: false }).its('status').should('eq', 401);
});

it('leads through sign-in and back when a session has ended elsewhere', () => {
  signIn('customer');
  // This page does not poll, so nothing but the click below finds the session gone.
  cy.visit('/profile/favorites');
  cy.findAllByRole('button', { pressed: true });
  cy.request('POST', '/api/logout');

  cy.findByRole('link', { name: 'Appointments' }).click();
  cy.findByRole('heading', { name: 'Welcome Back' });
  logIn('customer', 'nikhaar-demo');
  cy.location('pathname').should('eq', '/profile/appointments');

  // A form that has been typed into is kept.
  cy.findByRole('link', { name: 'Gift Cards' }).click();
  cy.findAllByRole('article');
  cy.request('POST', '/api/logout');
  cy.findByLabelText('Gift card code').type('AAAA-BBBB-CCCC-DDDD{enter}');
  cy.findByRole('dialog', { name: 'Log in again' });
  checkAccessibility();
  logIn('customer', 'nikhaar-demo');
  cy.findByRole('dialog').should('not.exist');
  cy.findByLabelText('Gift card code').should('have.value', 'AAAA-BBBB-CCCC-DDDD');

  // It can be given up too, and the way back outlasts a look at the reset page.
  cy.request('POST', '/api/logout');
  cy.findByLabelText('Gift card code').type('{enter}');
  cy.findByRole('button', { name: 'Leave without saving' }).click();
  cy.findByText('You need to be logged in to access this page');
  cy.findByRole('link', { name: 'Forgot password?' }).click();
  cy.findByRole('link', { name: 'Back to login' }).click();
  logIn('customer', 'nikhaar-demo');
  cy.location('pathname').should('eq', '/profile/gift-cards');
});

it("keeps an owner's form through an ended session and a lost answer, and saves it once", () => {
  openSalon().then((salon) => {
    const save = () => cy.findByRole('dialog', { name: 'Add Member' }).find('[type=submit]').click();
    signIn(salon.owner);
    cy.visit('/dashboard/team');
    cy.contains('button', 'Add Member').click();
    cy.findByLabelText('Name').type('Ishita');

    cy.request('POST', '/api/logout');
    save();
    logIn(salon.owner.username, PASSWORD);
    cy.findByRole('dialog', { name: 'Log in again' }).should('not.exist');

    cy.intercept({ method: 'POST', url: '/api/salons/*/staff', times: 1 }, (request) =>
      request.continue((response) => response.send(504, '')),
    );
    save();
    cy.contains('This may be saved already');
    save();
    cy.findByRole('dialog').should('not.exist');
    api('GET', `/api/salons/${salon.id}/staff`).should((team) =>
      expect(team.map(({ name }) => name)).to.deep.equal(['Meher Dastur', 'Ishita']),
    );

    // Somebody else who logs in over the form does not get it.
    cy.contains('button', 'Add Member').click();
    cy.findByLabelText('Name').type('Tenzin');
    cy.request('POST', '/api/logout');
    save();
    logIn('owner', 'nikhaar-demo');
    cy.contains('button', 'Add Member');
    cy.findByRole('dialog').should('not.exist');
  });
});

it('tells a customer why they cannot register a salon or join a desk, and leads on', () => {
  register('customer');
  cy.visit('/auth?role=salon_owner');
  cy.contains('h1', 'A salon needs its own account');

  cy.visit('/dashboard/join/some-token');
  cy.contains('h1', 'Working at a desk needs a salon account');
  cy.contains('button', 'Log Out and Continue').click();
  cy.findByLabelText('I am a').should('have.value', 'salon_owner');
  cy.location('search').should('contain', 'some-token');
});
