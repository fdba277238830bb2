import {
  api,
  book,
  checkAccessibility,
  dayFromToday,
  openSalon,
  PHONE_SIZE,
  register,
  signIn,
} from '../support/world';

const button = (name) => cy.findByRole('button', { name });
const dialog = () => cy.findByRole('dialog');

function choose(visit, action) {
  button(visit).click();
  cy.findByRole('menuitem', { name: action }).click();
}

const addAtDesk = (salon, day, time, fields) =>
  api('POST', `/api/salons/${salon.id}/appointments`, {
    service_ids: [salon.haircut.id],
    date: `${day}T${time}:00+05:30`,
    ...fields,
  });

describe('the diary on a phone', () => {
  const salon = {};
  // A no-show needs a visit that has begun, and at any hour all of yesterday's have.
  const yesterday = dayFromToday(-1);

  beforeEach(() => {
    cy.viewport(...PHONE_SIZE);
    openSalon().then((opened) => {
      Object.assign(salon, opened);
      signIn(salon.owner);
    });
  });

  it('takes a walk-in by name alone, moves it, marks a no-show and undoes that', () => {
    api('POST', `/api/salons/${salon.id}/staff`, { name: 'Rohan Naik' });
    cy.visit(`/dashboard/calendar?date=${yesterday}`);
    button('Add at 11:00 AM with Meher Dastur').click();
    cy.findByLabelText('Name').should('have.focus').type('अनन्या राव{enter}');
    button('अनन्या राव, Classic Haircut, 11:00 AM - 12:00 PM, Meher Dastur, Confirmed').should('have.focus');
    checkAccessibility();

    choose(/^अनन्या राव/, 'Move or Reassign');
    cy.contains('button', 'Move Appointment').click();
    dialog().should('contain', 'It is already at this time');
    cy.findByLabelText('Time').type('12:10');
    cy.findByLabelText('With').select('Rohan Naik');
    button('Move Appointment').click();
    button(/12:10 PM - 1:10 PM, Rohan Naik, Confirmed/).should('have.focus');

    choose(/^अनन्या राव/, 'Add 15 Minutes');
    choose(/12:10 PM - 1:25 PM/, 'Mark as No-show');
    choose(/Rohan Naik, No-show$/, 'Undo No-show');
    choose(/Rohan Naik, Confirmed$/, 'View Details');
    cy.findByText('Walk-in');
    cy.findByText('Marked as a no-show');
    cy.findByText('Undone, and open again');
    checkAccessibility();
  });

  it('suggests a known client, names a clash, and saves it only on the override', () => {
    addAtDesk(salon, yesterday, '11:00', { name: 'Divya Iyer' });
    addAtDesk(salon, yesterday, '17:00', { name: 'Zoya Khan', phone: '98765 43210' });
    cy.visit(`/dashboard/calendar?date=${yesterday}`);
    button('Add at 10:30 AM with Meher Dastur').click();
    cy.findByLabelText('Name').type('zo');
    button(/^Zoya Khan 98765 43210/).click();

    dialog().should('contain', 'Meher Dastur has Divya Iyer for Classic Haircut');
    button('Free at 12:00 PM');
    button(/^Add Booking/).should('be.disabled');
    checkAccessibility();
    button('Book Anyway').click();
    button(/^Zoya Khan, Classic Haircut, 10:30 AM/);
    api('GET', `/api/salons/${salon.id}/clients`).should('have.length', 2);
  });

  it('blocks time and frees it again', () => {
    cy.visit(`/dashboard/calendar?date=${dayFromToday(2)}`);
    button('Add at 11:00 AM with Meher Dastur').click();
    cy.findByRole('tab', { name: 'Block Time' }).click();
    cy.findByLabelText('Reason (optional)').type('Bank{enter}');
    choose(/^Blocked: Bank, 11:00 AM - 11:30 AM/, 'Remove Block');
    button('Add at 11:00 AM with Meher Dastur');
  });

  it('settles what is left from the end-of-day list', () => {
    addAtDesk(salon, yesterday, '11:00', { name: 'Divya Iyer' });
    cy.visit('/dashboard/calendar');
    cy.findByRole('link', { name: 'End of Day 1 to settle' }).click();
    button('Completed').click();
    cy.findByRole('heading', { name: 'All settled' });
  });

  it('shows an online booking within ten seconds, with a count in the title', () => {
    const day = dayFromToday(2);
    cy.clearCookies();
    register('customer', { name: 'Kabir Sethi' });
    cy.getCookie('nikhaar_session').then(({ name, value }) => {
      cy.clearCookies();
      signIn(salon.owner);
      cy.visit(`/dashboard/appointments?view=calendar&date=${day}`);
      button('Add at 11:00 AM with Meher Dastur');
      cy.request({
        method: 'POST',
        url: '/api/appointments',
        // The browser's own session stays the owner's.
        headers: { Cookie: `${name}=${value}` },
        body: { salon_id: salon.id, service_id: salon.haircut.id, date: `${day}T11:00:00+05:30` },
      });
    });
    cy.title({ timeout: 10_000 }).should('match', /^\(1\) /);
    button(/^Kabir Sethi, .* Pending$/);
    choose('1 new online booking', 'Mark All as Seen');
    cy.title().should('match', /^Diary/);
  });
});

describe('the appointments list', () => {
  it('confirms a request, and asks before completing early or cancelling', () => {
    openSalon().then((salon) => {
      register('customer');
      book(salon, '11:00');
      signIn(salon.owner);
    });
    cy.visit('/dashboard/appointments');
    cy.findByRole('heading', { name: 'No appointments found' });
    cy.findByRole('tab', { name: 'Upcoming 1' }).click();
    choose('Actions for Asha Rao', 'Confirm');
    cy.findByRole('cell', { name: 'Confirmed' });
    checkAccessibility();

    choose('Actions for Asha Rao', 'Mark as Completed');
    button('Not Yet').click();
    choose('Actions for Asha Rao', 'Cancel Appointment');
    dialog().findByRole('button', { name: 'Cancel Appointment' }).click();
    cy.findByRole('heading', { name: 'No appointments found' });
    cy.findByRole('tab', { name: 'Past' }).click();
    cy.findByRole('cell', { name: 'Cancelled' });
  });
});
