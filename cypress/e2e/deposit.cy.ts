import booking from '../../mfe-booking/messages/hi.json';
import shared from '../../shared-ui/messages/hi.json';
import shell from '../../shell/messages/hi.json';
import { api, checkAccessibility, openSalon, PHONE_SIZE, signIn } from '../support/world';

const HINDI = { ...shared, ...shell, ...booking };
const press = (english) => cy.findByRole('button', { name: HINDI[english] }).click();

it('a new customer books in Hindi by phone and pays a deposit, which the desk accepts', () => {
  cy.viewport(...PHONE_SIZE);
  openSalon({ min_notice_minutes: 24 * 60 }).then((salon) => {
    signIn(salon.owner);
    api('PUT', `/api/salons/${salon.id}/upi`, { upi_id: 'studio@examplebank' });
    api('PUT', `/api/salons/${salon.id}/deposit-settings`, { every_visit: { amount: 40, unit: 'percent' } });
    cy.clearCookies();

    cy.visit(`/hi/find-salons?service=Haircut&search=${encodeURIComponent(salon.name)}`);
    cy.get(`a[href^="/hi/book/${salon.id}"][href*="time="]`).first().click();
    cy.get('input[type=tel]').type(`97${String(Date.now()).slice(-8)}`);
    press('Send Code');
    // The demo shows the code that it would have sent.
    cy.findByText(/(?<!\d)\d{6}(?!\d)/).then((notice) =>
      cy.get('[autocomplete=one-time-code]').type(/\d{6}/.exec(notice.text())[0]),
    );
    cy.findByLabelText(HINDI['Your name']).type('मीरा नायर');
    press('Continue');

    cy.findByRole('region', { name: HINDI.Summary })
      .findByText(/₹200 एडवांस/)
      .should('be.visible');
    press('Confirm Booking');

    cy.location('pathname').should('eq', '/hi/profile');
    cy.findByRole('link', { name: 'UPI से ₹200 भरें' })
      .should('have.attr', 'href')
      .and('match', /^upi:\/\/pay\?pa=studio@examplebank&.*&am=200\.00&/);
    checkAccessibility();
    cy.findByLabelText(HINDI['UPI reference']).type('4123 4567 8901');
    press('I Have Paid');
    cy.findByText(HINDI['The salon is checking your payment']);

    cy.getCookie('nikhaar_session').then(({ value }) => {
      cy.clearCookies();
      signIn(salon.owner);
      cy.visit('/dashboard');
      cy.findByRole('link', { name: /1 deposit to check/ }).click();
      cy.findByRole('listitem', { name: 'मीरा नायर' }).should('contain', '4123 4567 8901');
      cy.findByRole('button', { name: 'Received' }).click();
      checkAccessibility();
      cy.findByRole('button', { name: 'Accept and Confirm' }).click();
      cy.findByText('Nothing is waiting');
      cy.setCookie('nikhaar_session', value);
    });

    cy.visit('/hi/profile');
    cy.findByRole('link', { name: HINDI['View Details'] }).click();
    cy.findByText('₹200 एडवांस जमा हो गया');
    cy.findAllByText(HINDI.Confirmed);
    cy.findByRole('link', { name: HINDI['Add to Calendar'] }).then(([{ href }]) =>
      cy.request(href).its('body').should('contain', 'BEGIN:VEVENT'),
    );
  });
});
