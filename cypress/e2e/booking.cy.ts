import { navigate } from '../support/pages';
import {
  api,
  book,
  checkAccessibility,
  dayFromToday,
  openSalon,
  PASSWORD,
  PHONE_SIZE,
  register,
  signIn,
  unique,
} from '../support/world';

const DAY = dayFromToday(2);
const WITH_PHONE = { phone: '98765 43210' };

const timeOption = (name) => cy.findByRole('radio', { name });
const confirmBooking = () => cy.findByRole('button', { name: 'Confirm Booking' }).click();
const openBooking = (salon, time) =>
  cy.visit(`/book/${salon.id}?service=${salon.haircut.id}&date=${DAY}&time=${time}`);

/** Does something as another person, without disturbing the open page's session. */
function meanwhile(act) {
  cy.getCookie('nikhaar_session').then(({ name, value }) => {
    cy.clearCookies();
    act();
    cy.clearCookies();
    cy.setCookie(name, value, { httpOnly: true });
  });
}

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

it('shows Indian times to a browser in New York, and names what is missing', () => {
  openSalon().then((salon) => {
    register('customer', WITH_PHONE);
    cy.visit(`/book/${salon.id}`);
    cy.window().then((page) =>
      expect(page.Intl.DateTimeFormat().resolvedOptions().timeZone).to.eq('America/New_York'),
    );
    confirmBooking();
    for (const part of ['service', 'date', 'time']) cy.findByText(`Please select a ${part}`);

    cy.findByRole('checkbox', { name: /Classic Haircut/ }).check();
    cy.findByRole('radiogroup', { name: 'Date' }).find(`[value="${DAY}"]`).check();
    cy.findByRole('radiogroup', { name: 'Time' })
      .find('label')
      .first()
      .should('have.text', '10:00 AM')
      .click();
    confirmBooking();

    cy.findByText('Pending Confirmation').closest('li').should('contain', '10:00 AM - 11:00 AM');
    api('GET', '/api/appointments/customer').its('0.date').should('eq', `${DAY}T04:30:00.000Z`);
  });
});

it('reloads the times and keeps the rest of the form when somebody else was quicker', () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    register('customer', WITH_PHONE);
    // Stops the page's own polling, which would notice the other booking before the server does.
    cy.clock(Date.now(), ['setInterval', 'clearInterval']);
    openBooking(salon, '11:30');
    timeOption('11:30 AM').should('be.checked');
    cy.findByLabelText(/Note for the salon/).type('Curly hair');

    meanwhile(() => register('customer').then(() => book(salon, '11:00')));
    confirmBooking();
    cy.findByText('That time is not available. Please choose another.');
    timeOption('11:30 AM').should('be.disabled');
    cy.findByRole('checkbox', { name: /Classic Haircut/ }).should('be.checked');
    cy.findByLabelText(/Note for the salon/).should('have.value', 'Curly hair');

    timeOption('12:00 PM').check();
    confirmBooking();
    cy.findByText('Pending Confirmation').closest('li').should('contain', '12:00 PM');
  });
});

it('shows a booking whose answer was lost as made, and a double tap cannot cancel it', () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    register('customer', WITH_PHONE);
    openBooking(salon, '11:00');
    cy.intercept('POST', '/api/appointments', (request) =>
      request.continue((response) => response.send(504, '')),
    );
    confirmBooking();
    cy.findByText('You have booked this time');
    cy.contains('not free any more').should('not.exist');

    cy.findByRole('link', { name: 'View Appointment' }).click();
    cy.findByRole('button', { name: 'Cancel Appointment' }).click();
    cy.findByRole('button', { name: 'Yes, cancel it' })
      .trigger('click', { eventConstructor: 'MouseEvent', detail: 2 })
      .should('be.enabled');
    cy.findByRole('button', { name: 'Keep it' }).click();
    api('GET', '/api/appointments/customer').should((visits) =>
      expect(visits.map(({ status }) => status)).to.deep.equal(['pending']),
    );
  });
});

it('shows a changed total before anything is booked', () => {
  openSalon().then((salon) => {
    register('customer', WITH_PHONE);
    openBooking(salon, '11:00');
    cy.findByRole('region', { name: 'Summary' }).as('summary').should('contain', 'Total ₹500');

    meanwhile(() =>
      signIn(salon.owner).then(() => api('PUT', `/api/services/${salon.haircut.id}`, { price: 700 })),
    );
    confirmBooking();
    cy.get('@summary').should('contain', 'The total is now ₹700').and('contain', 'Total ₹700');
    api('GET', '/api/appointments/customer').should('be.empty');

    confirmBooking();
    cy.findByText('Pending Confirmation').closest('li').should('contain', '₹700');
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

it('a customer books a woman for a daughter, moves the visit, cancels it and books again', () => {
  openSalon().then((salon) => {
    signIn(salon.owner);
    for (const [name, gender] of Object.entries({ Tara: 'woman', Rohan: 'man' }))
      api('POST', `/api/salons/${salon.id}/staff`, { name, gender });
    register('customer', WITH_PHONE);
    openBooking(salon, '11:00');
    cy.contains('button', 'A woman').click();
    cy.findByRole('button', { name: 'Someone else' }).click();
    cy.findByLabelText('Their name').type('Meera Rao');
    confirmBooking();
    cy.findByRole('link', { name: 'View Details' }).click();
    cy.findByText('For Meera Rao');

    cy.findByText('You asked for a woman');

    cy.findByRole('button', { name: 'Move' }).click();
    cy.findByLabelText('Stylist').should('have.value', 'woman');
    timeOption('11:00 AM').check();
    cy.findByText('Your appointment is already at this time.');
    cy.contains('button', 'Pick a new time').should('be.disabled');
    timeOption('3:00 PM').check();
    checkAccessibility();
    cy.findByRole('button', { name: /^Move to .*3:00 PM/ }).click();
    cy.findByText('3:00 PM - 4:00 PM IST');
    cy.findByText(/^Moved from .*11:00 AM to .*3:00 PM/);

    cy.findByRole('button', { name: 'Cancel Appointment' }).click();
    cy.findByRole('button', { name: 'Yes, cancel it' }).click();
    cy.findByRole('link', { name: 'Book Again' }).click();
    cy.findByRole('checkbox', { name: /Classic Haircut/ }).should('be.checked');
    cy.findByRole('button', { name: 'Meera Rao', pressed: true });
    cy.contains('[aria-pressed=true]', 'A woman');
    api('GET', '/api/appointments/customer').its('0.status').should('eq', 'cancelled');
  });
});
