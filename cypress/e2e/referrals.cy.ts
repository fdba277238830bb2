import {
  api,
  book,
  checkAccessibility,
  openSalon,
  PASSWORD,
  register,
  signIn,
  unique,
} from '../support/world';

it('credits both friends after a first visit that began with a link', () => {
  openSalon().then((salon) => {
    signIn(salon.owner);
    api('PUT', `/api/salons/${salon.id}/referral-offer`, { reward: 150 });

    register('customer').then((referrer) => {
      cy.visit('/profile/referrals');
      cy.findByLabelText('Your link')
        .invoke('val')
        .then((link) => {
          cy.clearCookies();
          cy.visit(link);
        });

      const username = unique('friend');
      cy.findByText(/^A friend has invited you/);
      const fields = { name: 'Tara Bhatt', email: `${username}@example.com`, username, password: PASSWORD };
      for (const [name, value] of Object.entries(fields)) cy.get(`main input[name=${name}]`).type(value);
      cy.get('main form button[type=submit]').click();
      cy.findByText(/^You have accepted Asha's invitation/);

      book(salon, '11:00').then(({ id }) => {
        signIn(salon.owner);
        api('PUT', `/api/appointments/${id}/status`, { status: 'completed' });
      });
      signIn(referrer);
      cy.visit('/profile/referrals');
      cy.findByRole('region', { name: 'Your Credit' }).should('contain.text', `${salon.name}₹150`);
      cy.findByRole('region', { name: 'Your Friends' }).should('contain.text', 'Tara');
      checkAccessibility();
    });
  });
});
