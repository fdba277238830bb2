import { api, checkAccessibility, dayFromToday, openSalon, signIn } from '../support/world';

const press = (name) => cy.findByRole('button', { name }).click();
const dayFirst = (days) => dayFromToday(days).split('-').reverse().map(Number).join('/');

const RATE_CARD = '*HAIR*\r\nHair Spa ..... 1,200/- (1 hr)\r\n\r\n*FACIALS*\r\nGold Facial - Rs 900 - 45 min';
const CLIENTS = `\uFEFFCustomer report;;;;;;
Sr No;Customer Name;Mobile No.;DOB;Wallet Bal.;Sittings Left;Outstanding
1;Asha Rao;098765-43210;14/08/1990;Rs. 3,500/-;Hair Spa x 4;200.00
2;मीरा राव;+91 99887 76655;5 Jan;-;;1,250
;Total;;;3,500;;1,450`;
const diary = () => `Date\tTime\tCustomer\tMobile\tService\tStylist
${dayFirst(-9)}\t11 am\tAsha Rao\t9876543210\tHair Spa\tMeher
${dayFirst(2)}\t4.30 pm\tMrs Asha\t9876543210\tFacial (gold)\tPinky
\t5 pm\tTara Bhatt\t\thair spa\tany`;

function upload(fileName, text) {
  cy.findByRole('button', { name: 'Choose a File' })
    .siblings('input')
    .selectFile({ contents: Cypress.Buffer.from(text), fileName }, { force: true });
}

it('moves a salon in from three messy files, and uses an imported sitting at checkout', () => {
  openSalon().then((salon) => {
    signIn(salon.owner);
    cy.visit('/dashboard');
    cy.findByRole('link', { name: 'Move in or out' }).click();
    upload('rates.txt', RATE_CARD);
    press('Import 2 services');
    press('Next: Clients');

    upload('customers.csv', CLIENTS);
    cy.findByText(/Birthday 14 Aug 1990/);
    press('Import 2 clients');
    press('Next: Products');
    press('Skip Products');

    cy.findByRole('table', { name: 'Totals' }).should('contain', '₹3,500').and('contain', '₹1,450');
    checkAccessibility();
    press('Import 4 balances');
    press('Next: Bookings');

    upload('diary.txt', diary());
    cy.findByLabelText('Which service is “Facial (gold)”?').select('Gold Facial (₹900, 45 min)');
    cy.findByLabelText('Who is “Pinky”?').select('Add to the team');
    cy.findByRole('button', { name: 'Import 2 bookings' }).should('be.enabled');
    checkAccessibility();
    press('Import 2 bookings');
    cy.findByText('2 bookings imported');
    cy.findByRole('link', { name: 'Download Everything' })
      .then((link) => cy.request(link.prop('href')))
      .its('headers.content-type')
      .should('equal', 'application/zip');

    api('GET', `/api/salons/${salon.id}/clients?search=Asha`).then(([asha]) =>
      cy.visit(`/dashboard/sale?client=${asha.id}`),
    );
    press('Use one more of Hair Spa');
    cy.findByLabelText('Done by').select('Pinky');
    press('Done');
    cy.findByRole('list', { name: 'Items' }).should('contain', 'Paid by Hair Spa');
    press('Finish Bill');
    cy.findByRole('region', { name: /^Receipt/ }).should('contain', '3 sittings left');
  });
});
