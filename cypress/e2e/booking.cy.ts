import { navigate } from '../support/pages';
import {
  checkAccessibility,
  dayFromToday,
  openSalon,
  PASSWORD,
  register,
  signIn,
  unique,
} from '../support/world';

const WITH_PHONE = { phone: '98765 43210' };

const timeOption = (name) => cy.findByRole('radio', { name });
const confirmBooking = () => cy.findByRole('button', { name: 'Confirm Booking' }).click();

it("a visitor finds a salon, registers on the way, books, and sees the owner's confirmation", () => {
  const username = unique('asha');
  openSalon({ min_notice_minutes: 24 * 60 }).then((salon) => {
    cy.visit('/');
    cy.findByRole('combobox', { name: /city/i }).select('Pune');
    cy.findByPlaceholderText('Search salons...').type(salon.name);
    cy.findByRole('button', { name: 'Find Salons' }).click();
    cy.findByRole('heading', { name: 'Beauty Salons in Pune' });
    cy.findByRole('article', { name: salon.name })
      .findByRole('link', { name: /View Details/ })
      .click();

    cy.findByRole('heading', { level: 1, name: salon.name });
    cy.get(`a[href^="/book/${salon.id}"][href*="time="]`)
      .first()
      .then((chip) => {
        const time = /\d+:\d\d [AP]M/.exec(chip.text())[0];
        cy.wrap(chip).click();

        cy.location('pathname').should('eq', '/auth');
        cy.findByRole('button', { name: 'Log in with a password' }).click();
        cy.findByRole('tab', { name: 'Register' }).click();
        cy.findByLabelText('Full Name').type('Asha Rao');
        cy.findByLabelText('Email').type(`${username}@example.com`);
        cy.findByLabelText('Username').type(username);
        cy.findByLabelText('Password').type(PASSWORD);
        cy.findByRole('button', { name: 'Create Account' }).click();

        cy.findByRole('checkbox', { name: /Classic Haircut/ }).should('be.checked');
        timeOption(time).should('be.checked');
        checkAccessibility();
        confirmBooking();
        cy.findByText('Phone number is required');
        cy.focused().type('098765-43210');
        confirmBooking();

        cy.location('pathname').should('eq', '/profile');
        cy.findByText('Pending Confirmation')
          .closest('li')
          .should('contain', time)
          .and('contain', salon.name);
        cy.findByRole('link', { name: `Call ${salon.name}` }).should(
          'have.attr',
          'href',
          'tel:+912023456789',
        );
        checkAccessibility();
      });

    signIn(salon.owner);
    cy.visit('/dashboard/appointments');
    cy.findByRole('tab', { name: /Upcoming/ }).click();
    cy.findByRole('row', { name: /Asha Rao/ })
      .findByRole('button', { name: /Actions/ })
      .click();
    cy.findByRole('menuitem', { name: 'Confirm' }).click();
    cy.findByText('Appointment status has been updated successfully.');

    signIn({ username });
    cy.visit('/profile');
    cy.findByText('Confirmed').closest('li').should('contain', 'Classic Haircut');
  });
});

it('keeps a name and a note through a reload, and from another salon and another login', () => {
  const note = () => cy.findByLabelText(/Note for the salon/);
  function fillIn() {
    cy.contains('button', 'Someone else').click();
    cy.findByLabelText('Their name').type('Aai');
    note().type('BP');
  }
  function expectEmpty() {
    note().should('have.value', '');
    cy.contains('[aria-pressed=true]', 'Me');
  }
  register('customer', WITH_PHONE);
  cy.visit(`/book/1?date=${dayFromToday(-3)}&time=11:00`);
  cy.contains('has passed. Please pick another day.');
  fillIn();
  cy.reload();
  note().should('have.value', 'BP');

  navigate('/book/2');
  expectEmpty();
  fillIn();
  register('customer', WITH_PHONE);
  cy.reload();
  expectEmpty();
});
