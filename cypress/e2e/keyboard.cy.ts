import { focusShowsOn, press, tabTo, tellBrowser, write } from '../support/keyboard';
import { settle } from '../support/pages';
import { api, dayFromToday, openSalon, PHONE_SIZE, register, signIn } from '../support/world';

const DAY = dayFromToday(2);

const button = (name) => cy.findByRole('button', { name });
const announces = (text) => cy.contains('[role=status]', text);
const setMotion = (value) =>
  tellBrowser('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value }] });

function skipToContent(address) {
  cy.visit(address);
  cy.get('main h1');
  settle();
  // The keys would otherwise go to Cypress's own page.
  cy.window().invoke('focus');
  tabTo(/^Skip to content/);
  press('Enter');
  cy.get('main').should('have.focus');
}

// A phone's width has the most bars that could hide the focus.
beforeEach(() => cy.viewport(...PHONE_SIZE));
afterEach(() => setMotion(''));

it('books by keyboard alone, with the focus and the title following from one remote to the next', () => {
  openSalon().then((salon) => {
    register('customer');
    skipToContent(`/salon/${salon.id}`);
    cy.title().should('contain', salon.name);
  });
  tabTo(/^Book Now.*Classic Haircut/);
  press('Enter');
  cy.title().should('match', /^Book an Appointment/);
  cy.get('main').should('have.focus');
  cy.findByRole('radiogroup', { name: 'Time' });

  // Two days on from the first free one, the whole day is free at any hour.
  tabTo(/day,? \d+ \w+$/);
  press('ArrowRight');
  press('ArrowRight');
  cy.get('[aria-label=Date] :checked').should('have.focus');
  settle();
  tabTo(/^Confirm Booking/);
  press('Enter');
  cy.contains('[role=alert]', 'Please select a time');
  focusShowsOn(/^10:00 AM/);
  press('ArrowRight');
  cy.findByRole('radio', { name: '10:30 AM' }).should('be.checked');

  tabTo(/^Confirm Booking/);
  press('Enter');
  focusShowsOn(/phone|mobile/i);
  cy.findByRole('textbox', { description: /Phone number is required/ }).should('have.focus');
  write('98765 43210');
  press('Enter');
  cy.title().should('match', /^Your profile/);
  cy.get('main').should('have.focus').and('contain', '10:30 AM - 11:30 AM');
});

it('runs the diary by keyboard alone, and never drops the focus', () => {
  openSalon().then((salon) => {
    signIn(salon.owner);
    api('POST', `/api/salons/${salon.id}/staff`, { name: 'Rohan Naik' });
  });
  skipToContent(`/dashboard/calendar?date=${DAY}`);
  tabTo(/^Add at 10:00 AM with Meher/);
  press('ArrowDown', 'ArrowRight');
  focusShowsOn(/^Add at 10:30 AM with Rohan/);

  press('Enter');
  focusShowsOn(/^Name/);
  write('Divya Iyer');
  tabTo(/^Add Booking/);
  press('Enter');
  focusShowsOn(/^Divya Iyer, Classic Haircut, 10:30 AM - 11:30 AM, Rohan Naik, Confirmed/);

  press('Space');
  cy.focused().should('have.attr', 'role', 'menuitem');
  press('Escape');
  focusShowsOn(/^Divya Iyer/);

  press('ArrowDown', 'Enter');
  focusShowsOn(/^Name/);
  settle();
  press('Shift+Tab');
  focusShowsOn(/^Booking/);
  press('ArrowRight');
  tabTo(/^Reason/);
  press('Enter');
  announces('Time blocked');
  focusShowsOn(/^Blocked, 11:30 AM/);

  press('Enter');
  focusShowsOn(/^Remove Block/);
  press('Enter');
  announces('Block removed');
  focusShowsOn(/^Add at 11:30 AM with Rohan/);
});

describe("the home page's carousels", () => {
  const showing = (name) => button(name).should('have.attr', 'aria-current', 'true');

  beforeEach(() => cy.clock(Date.now(), ['setInterval', 'clearInterval']));

  it('bring each salon into sight as Tab reaches it, and pause from the keyboard', () => {
    skipToContent('/');
    tabTo(/^Pause featured salons/);
    cy.get('[aria-label^="Go to salon"]').last().should('have.attr', 'aria-current', 'true');
    cy.tick(5000);
    showing('Go to salon 1');

    press('Enter');
    focusShowsOn(/^Play featured salons/);
    cy.tick(5000);
    showing('Go to salon 1');
  });

  it('keep still for somebody who asks for reduced motion', () => {
    setMotion('reduce');
    cy.visit('/');
    button('Play slideshow');
    button('Play featured salons');
    cy.tick(5000);
    showing('Go to slide 1');
    showing('Go to salon 1');
  });
});
