import { api, book, checkAccessibility, openSalon, PHONE_SIZE, register, signIn } from '../support/world';

const { url, shiftMs } = Cypress.env('byDay');
const WITH_PHONE = { phone: '98765 43210' };
const day = new Date(Date.now() + shiftMs + 3 * 86_400_000).toISOString().slice(0, 10);

const button = (name) => cy.findByRole('button', { name });
const inDialog = (text) => cy.contains('dialog button', text).click();
const row = (name) => cy.get(`li[aria-label="${name}"]`);

function touch(type, point) {
  const params = { type, touchPoints: point ? [point] : [] };
  return Cypress.automation('remote:debugger:protocol', { command: 'Input.dispatchTouchEvent', params });
}

/** Where a point of the page lies in the browser's window, in which Cypress draws the page smaller. */
function onScreen(x, y) {
  const frame = window.top.document.querySelector('iframe.aut-iframe');
  const { left, top, width } = frame.getBoundingClientRect();
  const scale = width / frame.offsetWidth;
  return { x: left + x * scale, y: top + y * scale };
}

describe('by day', { baseUrl: url }, () => {
  beforeEach(() => {
    cy.on('window:before:load', (page) => {
      page.Date.now = () => Date.now() + shiftMs;
    });
  });

  it('plans three guests backwards from 4 PM, books them together, and lets one drop out', () => {
    openSalon().then((salon) => {
      signIn(salon.owner);
      api('POST', `/api/salons/${salon.id}/staff`, { name: 'Ishita' });
      register('customer', WITH_PHONE);

      cy.visit(`/salon/${salon.id}`);
      cy.findAllByRole('link', { name: 'Plan for a Group' }).first().click();
      cy.findByLabelText('Date').type(day);
      for (const [at, name] of ['Ananya', 'Sunita', 'Riya'].entries()) {
        button('Add a Guest').click();
        // From the third on, a guest starts with the services of the one before.
        if (at < 2) cy.contains('dialog label', 'Classic Haircut').click();
        inDialog('Done');
        cy.findByLabelText(`Name of guest ${at + 1}`).type(`{selectAll}${name}`);
      }
      cy.contains('Everyone is ready by 4:00 PM');
      cy.findByRole('region', { name: 'Timeline' })
        .find('li[aria-label=Ananya]')
        .should('contain', '3:00-4:00');
      cy.findByRole('region', { name: 'Summary' }).should('contain', '₹1,500');
      checkAccessibility();
      button('Book for Everyone').click();

      cy.location('pathname').should('match', /^\/profile\/parties\/\d+$/);
      row('Riya');
      checkAccessibility();
      api('GET', '/api/appointments/customer').then((visits) => {
        expect(visits.map(({ for_name }) => for_name)).to.have.members(['Ananya', 'Sunita', 'Riya']);
        const starts = visits.map(({ date }) => Date.parse(date));
        expect(Math.min(...starts)).to.equal(Date.parse(`${day}T14:00+05:30`));
        api('PUT', `/api/appointments/${visits.find(({ for_name }) => for_name === 'Riya').id}/status`, {
          status: 'cancelled',
        });
      });
      cy.reload();
      cy.findByRole('region', { name: 'Timeline' }).should('contain', 'Sunita').and('not.contain', 'Riya');
    });
  });

  it('holds a time that comes free for the customer who waited, who then books it', () => {
    cy.viewport(...PHONE_SIZE);
    openSalon().then((salon) => {
      register('customer', WITH_PHONE).then((first) => {
        book(salon, '11:00', day).then((visit) => {
          register('customer', { name: 'Kabir Sethi', phone: '98765 43211' }).then((second) => {
            cy.visit(`/book/${salon.id}?service=${salon.haircut.id}&date=${day}`);
            button('Join the Waitlist').click();
            cy.findByLabelText('Earliest start').select('11:00 AM');
            cy.findByLabelText('Latest start').select('11:00 AM');
            checkAccessibility('dialog[open]');
            inDialog('Add Me');
            button('Leave the Waitlist');

            // A page that is open would take the other customer's session for its own.
            cy.visit('/');
            signIn(first);
            api('PUT', `/api/appointments/${visit.id}/status`, { status: 'cancelled' });
            signIn(second);
          });
        });
      });
      cy.visit('/profile/waitlist');
      cy.contains(`has come free at ${salon.name}`);
      checkAccessibility();
      cy.findByRole('link', { name: 'Book It' }).click();
      cy.findByRole('radio', { name: '11:00 AM' }).should('be.checked');
      button('Confirm Booking').click();

      cy.location('pathname').should('eq', '/profile');
      cy.get('main').should('contain', '11:00 AM').and('not.contain', 'has come free');
    });
  });

  it('runs a queue on a phone: tokens, a start, a longer wait and a walk-out', () => {
    cy.viewport(...PHONE_SIZE);
    openSalon().then((salon) => signIn(salon.owner));
    cy.visit('/dashboard');
    for (const [at, name] of ['Divya Iyer', 'Zoya Khan'].entries()) {
      button('Give a Token').click();
      cy.findByLabelText('Name').type(name);
      if (at === 0) checkAccessibility();
      inDialog('Add to Queue');
      cy.contains(`Token ${at + 1} for ${name}`);
    }
    row('Divya Iyer').should('contain', 'Can start now');
    row('Zoya Khan').should('contain', 'About 1 h');
    checkAccessibility();

    row('Divya Iyer').findByRole('button', { name: 'Start' }).click();
    cy.contains('Divya Iyer is with Meher Dastur');
    row('Zoya Khan').findByRole('button', { name: 'Start' }).click();
    cy.findByRole('dialog', { name: 'Nobody is free for this yet' });
    inDialog('Keep Waiting');
    row('Zoya Khan').findByRole('button', { name: 'Walked Out' }).click();
    cy.contains('1 walked out today');
    cy.contains('Nobody is waiting.');
  });

  it('drags a visit in the diary with a finger', () => {
    cy.viewport(820, 1000);
    openSalon().then((salon) => {
      signIn(salon.owner);
      api('POST', `/api/salons/${salon.id}/appointments`, {
        name: 'Tara Bhatt',
        service_ids: [salon.haircut.id],
        date: `${day}T11:00:00+05:30`,
      });
    });
    cy.visit(`/dashboard/calendar?date=${day}`);
    cy.get('[data-visit]').then(async ([block]) => {
      const { left, top, width, height } = block.getBoundingClientRect();
      const at = (hours) => onScreen(left + width / 2, top + height / 2 + hours * height);
      await touch('touchStart', at(0));
      await Cypress.Promise.delay(700);
      for (const hours of [0.5, 1, 2]) await touch('touchMove', at(hours));
      await touch('touchEnd');
    });
    cy.get('dialog [type=submit]').click();
    button(/^Tara Bhatt, .*1:00/);
  });
});
