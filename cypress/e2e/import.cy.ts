import { api, checkAccessibility, openSalon, PHONE_SIZE, signIn } from '../support/world';

const press = (name) => cy.findByRole('button', { name }).click();
const openTab = (name) => cy.findByRole('tab', { name }).click();

it('keeps each tab’s preview, and takes answers about a doubtful line and a namesake', () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    signIn(salon.owner);
    cy.visit('/dashboard/import');
    cy.findByLabelText('Paste your rate card').type('Hair Spa Short 800 Long 1200, 1 hr{enter}Hair Botox');
    press('Preview');
    press('Leave out Hair Spa (Short)');
    cy.findByRole('form', { name: 'Correct line 2' }).within(() => {
      cy.findByLabelText('Price').type('5000');
      cy.findByLabelText('Duration').type('2 hr');
    });

    openTab('Clients');
    cy.findByLabelText('Paste your client list').type('Name,Notes{enter}Sunita,Aundh{enter}Sunita,No PPD');
    press('Preview');
    cy.findByRole('button', { name: 'Import' }).should('be.disabled');
    checkAccessibility();
    cy.findByRole('radio', { name: /^The same as line 2/ }).check();
    press('Import 1 client');
    cy.findByText('1 client imported');
    api('GET', `/api/salons/${salon.id}/clients`).its('0.notes').should('equal', 'Aundh\nNo PPD');

    openTab('Services');
    press('Save');
    press('Import 2 services');
    press('Import More');
    api('GET', `/api/salons/${salon.id}/services`).should((menu) =>
      expect(menu.map(({ price }) => price)).to.have.members([500, 1200, 5000]),
    );
  });
});
