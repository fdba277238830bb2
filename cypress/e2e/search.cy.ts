import { api, checkAccessibility, openSalon, PHONE_SIZE, register, signIn } from '../support/world';

it('suggests as one types, forgives a typo, and works by keyboard', () => {
  cy.visit('/');
  cy.findByRole('combobox', { name: 'Salon or area' }).type('mehdi');
  cy.findByRole('option', { name: 'Mehndi Service' }).should('be.visible');
  checkAccessibility();
  cy.focused().type('{downArrow}{enter}');
  cy.location('search').should('eq', '?service=mehndi');
  cy.findByRole('heading', { name: 'Find the Perfect Salon Near You' });

  cy.findByRole('combobox', { name: 'Salon or area' }).type('gulmohr hair');
  cy.findByRole('option', { name: /^Gulmohar Hair Studio/ }).click();
  cy.findByRole('heading', { level: 1, name: 'Gulmohar Hair Studio' });
});

it('asks where the customer is only on a tap, then sorts by distance', () => {
  const inKolkata = { coords: { latitude: 22.55123, longitude: 88.35234 } };
  cy.visit('/find-salons', {
    onBeforeLoad: ({ navigator }) =>
      cy.stub(navigator.geolocation, 'getCurrentPosition').yields(inKolkata).as('locate'),
  });
  cy.get('@locate').should('not.have.been.called');

  cy.findByRole('button', { name: 'Near me' }).click();
  cy.location('search').should('contain', 'near=22.551%2C88.352').and('contain', 'sort=distance');
  cy.findAllByRole('article').first().should('contain', 'Kolkata').and('contain', 'km away');
});

it('goes on a phone from a phrase typed in Hindi to a confirmed booking of that service', () => {
  const chip = (name) => cy.findByRole('button', { name: `Remove ${name}` });
  cy.viewport(...PHONE_SIZE);
  openSalon({ city: 'Nashik', auto_confirm: true }).then((salon) => {
    signIn(salon.owner);
    const cheaper = { name: 'Beard Trim', category: 'Beard', price: 100, duration: 15 };
    api('POST', '/api/services', { salon_id: salon.id, ...cheaper });
    register('customer', { phone: '98765 43210' });

    cy.visit('/');
    cy.findByRole('combobox', { name: 'Salon or area' }).type(
      'मेरे पास नाशिक में परसों शाम बाल कटवाना झटपट 600 से कम{enter}',
      { delay: 0 },
    );
    cy.findByText('Nothing matched "झटपट", so we left that out.');
    cy.findByRole('button', { name: 'Use My Location' });
    for (const name of ['Nashik', 'Haircut', 'From 5:00 PM']) chip(name);
    checkAccessibility();
    cy.findByLabelText('City').find(':selected').should('have.text', 'Nashik (typed)');
    cy.findByRole('slider', { hidden: true }).should('have.value', '600');
    chip('Up to ₹600').click();
    chip('Up to ₹600').should('not.exist');
    cy.findByRole('combobox', { name: 'Salon or area' }).should('not.contain.value', '600');

    cy.findByRole('article', { name: salon.name })
      .findByRole('link', { name: /5:00 PM/ })
      .click();
    cy.findByRole('button', { name: 'Confirm Booking' }).click();
    cy.findByText('Confirmed')
      .closest('li')
      .should('contain', 'Classic Haircut')
      .and('contain', '5:00 PM - 6:00 PM');
  });
});
