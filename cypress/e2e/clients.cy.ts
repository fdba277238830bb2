import { api, checkAccessibility, dayFromToday, openSalon, PHONE_SIZE, signIn } from '../support/world';

const button = (name) => cy.findByRole('button', { name });
const dialog = () => cy.findByRole('dialog');
const salon = {};
const addClient = (fields) => api('POST', `/api/salons/${salon.id}/clients`, fields);

beforeEach(() => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((opened) => {
    Object.assign(salon, opened);
    signIn(salon.owner);
  });
});

it("books a client from their page, with their notes in view and a men's haircut told from a women's", () => {
  for (const [audience, price] of Object.entries({ women: 800, men: 300 })) {
    const haircut = { name: 'Haircut', category: 'Haircut', duration: 30 };
    api('POST', '/api/services', { ...haircut, salon_id: salon.id, audience, price });
  }
  addClient({ name: "Leon D'Costa", notes: 'Allergic to PPD' }).then(({ id }) =>
    cy.visit(`/dashboard/clients/${id}`),
  );
  button('Book').click();
  dialog().should('contain', 'Allergic to PPD');
  cy.findByLabelText('Phone (optional)').type('98765 43210');
  cy.findByLabelText('Service').click();
  cy.findByRole('option', { name: /^Haircut \(women\)/ });
  checkAccessibility();
  cy.focused().type('men{enter}').should('have.value', 'Haircut (men) · 30 min · ₹300');
  cy.findByLabelText('Date').type(dayFromToday(-1));
  cy.findByLabelText('Time').type('11:00');
  button('Add Booking · ₹300').click();
  cy.findByRole('link', { name: 'Call' }).should('have.attr', 'href', 'tel:+919876543210');

  cy.findByRole('link', { name: /^Haircut/ }).click();
  cy.findByText('Private notes', { selector: 'strong' }).parent().should('contain', 'Allergic to PPD');
  button('Check Out').click();
  dialog().should('contain', 'Allergic to PPD');
  cy.findByLabelText('Add a service').type('ladies');
  cy.findByRole('option', { name: /^Haircut \(women\)/ }).click();
  cy.findByLabelText('Haircut (women) (₹)').should('have.value', '800');

  cy.visit(`/dashboard/team?salon=${salon.id}`);
  button(/^Edit Meher/).click();
  cy.findByLabelText(/^Does every service/).uncheck();
  cy.findByLabelText('Haircut (men)');
  cy.findByLabelText('Haircut (women)');
});

it('merges where a rename collides, gives the visit to a namesake, and deletes the record that is left', () => {
  addClient({ name: "Maria D'Costa" });
  api('POST', `/api/salons/${salon.id}/appointments`, {
    name: 'Mariya',
    service_ids: [salon.haircut.id],
    date: `${dayFromToday(2)}T11:00:00+05:30`,
  }).then(({ client_id }) => cy.visit(`/dashboard/clients/${client_id}`));
  button('Edit').click();
  cy.findByLabelText('Name').clear().type("Maria D'Costa{enter}");
  button('Yes, Merge Them').click();
  checkAccessibility();
  button('Merge Clients').click();
  cy.findByLabelText('Private notes').should('have.value', 'Also known as: Mariya');

  cy.findByRole('link', { name: /^Classic Haircut/ }).click();
  button('Change Client').click();
  cy.focused().type("Maria D'Costa");
  checkAccessibility();
  button('Add a New Client').click();
  button('Save Client').click();
  button('No, Keep Both').click();
  button('Give Appointment').click();
  cy.findByText(/^Client changed from/);

  cy.visit('/dashboard/clients?search=dcosta');
  cy.findAllByRole('link', { name: /D'Costa/ })
    .should('have.length', 2)
    .first()
    .click();
  button(/^More for/).click();
  cy.findByRole('menuitem', { name: 'Delete Client' }).click();
  button('Delete Client').click();
  cy.findByText(/^1 client at/);
});
