import { api, checkAccessibility, dayFromToday, openSalon, PHONE_SIZE, signIn } from '../support/world';

const DAY_MS = 86_400_000;
const IST_OFFSET_MS = 330 * 60_000;
/** Longer than the test takes. */
const MARGIN_MS = 180_000;

const button = (name) => cy.findByRole('button', { name });
const link = (name) => cy.findByRole('link', { name });
const inDialog = (text) => cy.contains('dialog button', text).click();
const fill = (label, text) => cy.findByLabelText(label).type(`{selectAll}${text}`, { delay: 0 });
const tab = (name) => cy.contains('[data-bottom-bar] a', name).click();
const drawer = (line) => cy.get(`li[aria-label="${line}"]`);
const billed = () => cy.location('pathname').should('match', /^\/dashboard\/sales\/\d+$/);

// A day's book ends at midnight in India, so a run that would cross it starts after it.
before(() => {
  const left = DAY_MS - ((Date.now() + IST_OFFSET_MS) % DAY_MS);
  if (left < MARGIN_MS) cy.wait(left + 1000);
});

it('runs a day on a phone, from the opening cash to a close that is ₹50 short', () => {
  cy.viewport(...PHONE_SIZE);
  // At any hour, all of yesterday's visits can be billed. Their money goes into today's book.
  const yesterday = dayFromToday(-1);
  openSalon().then(({ id, owner, haircut }) => {
    const bookFor = (name, day, time) =>
      api('POST', `/api/salons/${id}/appointments`, {
        name,
        service_ids: [haircut.id],
        date: `${day}T${time}:00+05:30`,
      });
    signIn(owner);
    api('POST', `/api/salons/${id}/products`, { name: 'Argan Serum', price: 590, gst_rate: 18, stock: 5 });
    bookFor('Divya Iyer', yesterday, '11:00');
    bookFor('Zoya Khan', yesterday, '12:00');
    bookFor('Tara Bhatt', dayFromToday(2), '11:00').as('coming');
  });

  cy.visit('/dashboard');
  link(/^Set the opening cash/).click();
  button('Set opening cash').click();
  fill('In the drawer this morning (₹)', '2,000{enter}');
  drawer('Expected in drawer').should('contain', '₹2,000');

  cy.get('@coming').then(({ id }) => cy.visit(`/dashboard/appointments/${id}`));
  button('Record Advance').click();
  fill('Amount (₹)', '200{enter}');
  cy.contains('Advance recorded');

  // Two taps from the diary make a cash bill.
  cy.visit(`/dashboard/calendar?date=${yesterday}`);
  link('Bill Divya Iyer').click();
  button('Cash').click();
  billed();
  button('Refund').click();
  fill('Amount (₹)', '100');
  inDialog('Refund ₹100');
  cy.contains('Refund recorded');

  tab('Sale');
  cy.findByRole('tab', { name: 'Products' }).click();
  button(/^Add Argan Serum/).click();
  button('UPI').click();
  inDialog('₹590 Received');
  billed();

  // ₹300 of the bill and a ₹50 tip in cash, and ₹200 left due.
  cy.visit(`/dashboard/calendar?date=${yesterday}`);
  link('Bill Zoya Khan').click();
  cy.findByRole('group', { name: 'Tip' }).contains('button', '₹50').click();
  button('Pay later').click();
  fill('Cash (₹)', '300');
  inDialog('Bill with ₹200 Due');
  billed();

  tab('Today');
  cy.findByRole('region', { name: "Today's takings" })
    .should('contain.text', 'Takings · 3 bills₹1,490')
    .and('contain.text', 'Cash₹800UPI₹590Card₹0');
  checkAccessibility();

  cy.contains('[data-bottom-bar] button', 'More').click();
  cy.contains('aside a', 'Day Close').click();
  button('Cash In or Out').click();
  cy.findByLabelText('Category').select('Tea and snacks');
  fill('Amount (₹)', '80{enter}');
  drawer('Cash out').should('contain', 'Expenses: Tea and snacks');
  cy.findByLabelText('Tips given to Meher Dastur').check();

  // In: 200 + 500 + 300 + 50. Out: 100 + 80 + 50.
  drawer('Cash in').should('contain', '+₹1,050');
  drawer('Cash out').should('contain', '−₹230');
  drawer('Expected in drawer').should('contain', '₹2,820');
  cy.findByRole('group', { name: 'UPI' }).should('contain', '₹590');

  fill('Counted', '2770');
  cy.findByLabelText('Wrong change').check();
  fill('Leave in the drawer (₹)', '2000');
  checkAccessibility();
  button('Close Day').click();
  inDialog('Close Day');
  cy.findByRole('region', { name: 'Day Closed' })
    .should('contain.text', 'Expected cash₹2,820Counted₹2,770Taken out₹770')
    .and('contain', '₹50 short');
  checkAccessibility();

  link(/^Later money goes to the next day's book/).click();
  cy.contains('Today is closed');
  drawer('Opening cash').should('contain', '₹2,000');
});
