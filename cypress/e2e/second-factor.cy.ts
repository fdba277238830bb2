import { TOTP } from 'otpauth';
import { checkAccessibility, PASSWORD, unique } from '../support/world';

it('is set up, then asked for over an open form and after Google, and turned off', () => {
  const person = { sub: unique('google'), email_verified: true, name: 'Asha Rao' };
  cy.setCookie(
    'provider_person',
    encodeURIComponent(JSON.stringify({ ...person, email: `${person.sub}@example.com` })),
  );
  cy.visit('/profile/account');
  cy.findByRole('button', { name: 'Sign in with Google' }).click();
  cy.findByLabelText('New Password').type(`${PASSWORD}{enter}`);

  cy.findByRole('button', { name: 'Set Up Two-Step Verification' }).click();
  cy.get('dialog code').then((key) =>
    cy.findByLabelText('Code from the App').type(TOTP.generate({ secret: key.text().replaceAll(' ', '') })),
  );
  checkAccessibility();
  cy.findByLabelText('Your Password').type(`${PASSWORD}{enter}`);
  cy.findByRole('list', { name: 'Recovery codes' })
    .find('li')
    .then((items) => cy.wrap([...items].map((item) => item.textContent)).as('codes'));
  cy.findByRole('button', { name: 'I Have Saved Them' }).click();

  cy.request('POST', '/api/logout');
  cy.findByLabelText('Full Name').type(' Iyer{enter}');
  cy.findByRole('dialog', { name: 'Log in again' }).within(() => {
    cy.findByLabelText('Password').type(`${PASSWORD}{enter}`);
    cy.findByLabelText('Code').should('have.focus').type('12345{enter}');
    cy.contains('A code from your app has 6 digits');
    cy.findByRole('button', { name: 'Use a recovery code' }).click();
    cy.get('@codes').then(([code]) => cy.findByLabelText('Recovery Code').clear().type(`${code}{enter}`));
  });
  cy.findByRole('dialog').should('not.exist');
  cy.findByLabelText('Full Name').should('have.value', 'Asha Rao Iyer');

  // That session stays behind, as on a lost phone.
  cy.clearCookie('nikhaar_session');
  cy.visit('/profile/account');
  cy.findByRole('button', { name: 'Sign in with Google' }).click();
  cy.findByLabelText('Code');
  checkAccessibility();
  cy.get('@codes').then(([, code]) => cy.findByLabelText('Code').type(`${code}{enter}`));
  cy.contains('You have 8 recovery codes left.');
  cy.findByRole('button', { name: /^Log Out (?!All)/ }).click();
  cy.findByRole('region', { name: 'Your Devices' }).find('li').should('have.length', 1);

  cy.findByRole('button', { name: 'Turn Off' }).click();
  cy.findByLabelText('Your Password').type(`${PASSWORD}{enter}`);
  cy.findByRole('button', { name: 'Set Up Two-Step Verification' });
});
