import {
  api,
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

  it('checks a visit out with a gift card, and issues its receipt', () => {
    signIn('admin');
    api('PUT', `/api/admin/salons/${salon.id}/trial`, { days: 7 });
    signIn(salon.owner);
    api('POST', `/api/salons/${salon.id}/appointments`, {
      name: 'Divya Iyer',
      service_ids: [salon.haircut.id],
      date: `${yesterday}T11:00:00+05:30`,
    }).then(({ id }) => cy.visit(`/dashboard/appointments/${id}`));
    button('Check Out').click();
    cy.findByRole('list', { name: 'Items' });
    checkAccessibility();
    button('Split payment').click();
    api('POST', `/api/salons/${salon.id}/gift-cards`, { amount: 300, method: 'cash' }).then(({ code }) =>
      cy.findByLabelText('Gift card code').type(`${code}{enter}`, { delay: 0 }),
    );
    dialog().should('contain.text', 'Cash₹200');
    checkAccessibility();
    button('Finish Bill').click();
    cy.findByRole('region', { name: 'Receipt No. 1' });
    checkAccessibility();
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
