import { navigate, settle } from '../support/pages';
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

// Axe on errors, warnings and later steps of a form. Component tests check how each behaves.

const DAY = dayFromToday(2);

const press = (text) => cy.contains('main button, dialog button', text).click();
const fill = (label, text) => cy.findByLabelText(label).type(text, { delay: 0 });

function checkShowing(text) {
  cy.contains('main, dialog', text);
  settle();
  checkAccessibility();
}

it("finds no breach in a customer's forms, or in the message that reaches an admin", () => {
  openSalon().then((salon) => {
    register('customer');
    book(salon, '11:00').then(({ id }) => cy.visit(`/profile/appointments/${id}`));
    press(/^Move$/);
    cy.findByRole('radio', { name: '3:00 PM' }).check();
    checkShowing(/Move to .*3:00 PM/);

    navigate(`/find-salons?city=pune&date=${DAY}&from=17:00&search=${encodeURIComponent(salon.name)}`);
    checkShowing('1 salon found');
  });

  navigate('/contact');
  press('Send Message');
  checkShowing('Please choose a topic');

  navigate('/profile/account');
  fill('Email', '{moveToStart}moved.{enter}');
  checkShowing('Please enter your current password');

  const message = {
    name: 'Tara Bhatt',
    email: 'tara@example.com',
    topic: 'premium',
    message: 'Please call me',
  };
  api('POST', '/api/contact-messages', message);
  signIn('admin');
  cy.visit('/admin/messages');
  checkShowing(message.message);
});

it("finds no breach in the desk's questions on a phone", () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    signIn(salon.owner);
    api('POST', `/api/salons/${salon.id}/clients`, { name: 'Maria', notes: 'Allergic to PPD' });
    api('POST', `/api/salons/${salon.id}/appointments`, {
      name: 'Mariya',
      service_ids: [salon.haircut.id],
      date: `${DAY}T11:00:00+05:30`,
    }).as('visit');
  });

  cy.visit(`/dashboard/calendar?date=${DAY}`);
  cy.findByLabelText('Add at 10:30 AM with Meher Dastur').click();
  fill('Name', 'mar');
  press(/Maria/);
  checkShowing('Book Anyway');
  cy.findByLabelText('Service').click();
  cy.get('[role=option]');
  checkAccessibility();

  cy.get('@visit').then(({ id, client_id }) => {
    cy.visit(`/dashboard/appointments/${id}`);
    press('Change Client');
    fill('Search by phone or name', 'Maria');
    cy.findByLabelText('Matching clients');
    checkAccessibility();

    navigate(`/dashboard/clients/${client_id}`);
    press(/^Edit$/);
    fill('Name', '{selectAll}Maria{enter}');
    press('Yes, Merge Them');
    checkShowing('Merge Clients');
  });

  navigate('/dashboard/import?kind=clients');
  fill('Paste your client list', 'Name,Notes{enter}Sunita,Aundh{enter}Sunita,No PPD');
  cy.findByRole('button', { name: 'Preview' }).click();
  checkShowing('The same as line 2');
});

it("finds no breach in an owner's warnings on a phone", () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    const addSpecialDay = () => {
      press('Add Special Day');
      fill('Date', DAY);
    };
    register('customer');
    book(salon, '11:00');
    signIn(salon.owner);
    api('POST', `/api/salons/${salon.id}/invoices`);

    cy.visit('/dashboard/billing');
    cy.findByRole('link', { name: 'Pay ₹1,499 in a UPI App' });
    checkAccessibility();

    navigate('/dashboard/settings');
    press('Close Account');
    checkShowing('1 upcoming appointment will be cancelled.');

    navigate(`/dashboard/salons/${salon.id}?tab=hours`);
    addSpecialDay();
    cy.contains('dialog button', 'Save').click();
    checkShowing('1 upcoming visit to move or cancel');
    addSpecialDay();
    cy.findByLabelText('On this day').select('open');
    cy.contains('dialog button', 'Save').click();
    // The button behind the question keeps its spinner, so this page never settles.
    cy.contains('dialog', 'Replace this special day?');
    checkAccessibility();

    signIn('admin');
    api('PUT', `/api/admin/salons/${salon.id}/suspension`, { suspended: true, reason: 'False prices' });
    signIn(salon.owner);
    cy.visit('/dashboard');
    checkShowing('False prices');
  });
});

it("finds no breach in the till's questions, a bill's, or a shared bill on a phone", () => {
  const close = () => cy.findByRole('button', { name: 'Close' }).click();
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    signIn(salon.owner);
    api('POST', `/api/salons/${salon.id}/clients`, { name: 'Maria', notes: 'Allergic to PPD' }).then(
      ({ id }) => cy.visit(`/dashboard/sale?client=${id}`),
    );
  });

  cy.findByRole('button', { name: /^Add Classic Haircut/ }).click();
  checkShowing('Allergic to PPD');
  cy.findByRole('list', { name: 'Items' }).find('button').click();
  cy.get('dialog[open]').within(() => fill('Discount', '900{enter}'));
  checkShowing('At most ₹500');
  close();
  press('Pay later');
  fill('Cash (₹)', '100');
  checkShowing('Left due');
  press('Bill with ₹400 Due');
  checkShowing('₹400 due');

  press('Refund');
  checkShowing('Taken off the due');
  close();
  press('Undo');
  checkShowing('No longer due');
  close();
  press('Send Bill');
  cy.findByLabelText('Private link')
    .invoke('val')
    .then((link) => {
      cy.clearCookies();
      cy.visit(link);
    });
  checkShowing('Receipt No. 1');
});

it('finds no breach in settling a visit and counting the drawer on a phone', () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    signIn(salon.owner);
    api('POST', `/api/salons/${salon.id}/appointments`, {
      name: 'Divya Iyer',
      service_ids: [salon.haircut.id],
      date: `${dayFromToday(-1)}T11:00:00+05:30`,
    });
  });

  cy.visit('/dashboard/day-close');
  press(/^Settle$/);
  checkShowing('How was it paid?');
  cy.contains('dialog button', 'Cash').click();
  press('Cash In or Out');
  cy.contains('dialog button', 'Record').click();
  checkShowing('Amount is required');
  cy.contains('dialog button', 'Cancel').click();
  press('Count by Notes');
  fill('₹200 notes', '2');
  checkShowing('Use This Total');
  press('Use This Total');
  press('Close Day');
  checkShowing('Choose a reason for the difference');
});
