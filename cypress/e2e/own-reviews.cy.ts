import { api, book, checkAccessibility, openSalon, register, signIn } from '../support/world';

const press = (name) => cy.findByRole('button', { name }).click();

it('lets a customer write, edit and delete the review of a visit', () => {
  openSalon().then((salon) => {
    register('customer').then((customer) =>
      book(salon, '11:00').then(({ id }) => {
        signIn(salon.owner);
        api('PUT', `/api/appointments/${id}/status`, { status: 'completed' });
        signIn(customer);
        cy.visit(`/profile/appointments/${id}`);
      }),
    );

    press(/^Write a Review/);
    cy.findByRole('radio', { name: '2 stars' }).check();
    cy.findByLabelText('Your review (optional)').type('I had a long wait.');
    press('Submit Review');
    cy.findByRole('link', { name: 'Your Reviews' }).click();

    press(/^Edit your review/);
    cy.findByRole('radio', { name: '2 stars' }).should('be.checked');
    cy.findByRole('radio', { name: '4 stars' }).check();
    press('Save Review');
    cy.findByRole('list', { name: 'Your reviews' }).should('contain.text', 'Edited');
    checkAccessibility();

    cy.visit(`/salon/${salon.id}?tab=reviews`);
    cy.findByRole('list', { name: 'Rating breakdown' }).should('contain.text', '4 stars: 1 review');
    cy.findByText('I had a long wait.');

    cy.visit('/profile/reviews');
    press(/^Delete your review/);
    press('Delete Review');
    cy.findByRole('heading', { name: 'No Reviews Yet' });
    cy.findByRole('list', { name: 'Visits to review' }).should('contain.text', salon.name);
  });
});
