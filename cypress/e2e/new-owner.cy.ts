import {
  checkAccessibility,
  dayFromToday,
  openSalon,
  PASSWORD,
  register,
  signIn,
  unique,
} from '../support/world';

const RATE_CARD = `HAIRCUT
Layered Haircut ........ 650/- (1 hr)

MANICURE
Classic Manicure - Rs 300 - 45 min`;

const press = (name) => cy.findByRole('button', { name }).click();
const follow = (name) => cy.findByRole('link', { name }).click();
const fill = (label, text) => cy.findByLabelText(label).clear().type(text);
const upload = (file) => cy.get('input[type=file]').selectFile(file, { force: true });

function createAccount(name, username) {
  fill('Full Name', name);
  fill('Email', `${username}@example.com`);
  fill('Username', username);
  fill('Password', PASSWORD);
  press('Create Account');
}

function createSalon(name) {
  cy.findAllByRole('link', { name: 'Create Salon' }).first().click();
  fill('Salon Name', name);
  fill('Description', 'A two-chair studio near the lake.');
  fill('Address', '9 Lake View Road');
  fill('City', 'poona');
  fill('Map link (optional)', 'https://www.google.com/maps/@18.5204,73.8567,17z');
  cy.findByText(/Pinned at 18.52040, 73.85670/);
  cy.findByLabelText('Confirm online bookings automatically').check();

  follow('Clients');
  press('Keep Editing');

  fill('Phone', '12345');
  press('Create Salon');
  cy.findByText(/Enter a valid phone number/);
  checkAccessibility();
  fill('Phone', '98765 43210');
  press('Create Salon');
  cy.findByRole('heading', { level: 1, name });
}

function addPhoto() {
  upload({ contents: Cypress.Buffer.from('<svg/>'), fileName: 'logo.png' });
  cy.findByText('Invalid file type');
  upload('shared-ui/art/salon-default-1.jpg');
  cy.findByText('Your salon image was uploaded successfully');
  checkAccessibility();
}

function pasteRateCard() {
  follow('Add your services');
  follow('Paste a Rate Card');
  fill('Paste your rate card', RATE_CARD);
  press('Preview');
  press('Import 2 services');
  follow('View Services');
  cy.findByRole('region', { name: 'Haircut' }).should('contain', 'Layered Haircut').and('contain', '₹650');
  checkAccessibility();
}

function addManicurist() {
  follow('Team');
  press('Add Member');
  fill('Name', 'Ishita');
  cy.findByLabelText('Does every service, including new ones').uncheck();
  cy.findByLabelText('Classic Manicure').check();
  cy.findByLabelText(/Works the salon's hours/).uncheck();
  press('Add break on Monday');
  press('Copy Monday to all ticked days');
  checkAccessibility();
  press('Save Member');
  cy.findByRole('heading', { name: 'Ishita' }).closest('li').should('contain', 'Break: 1:00 PM - 1:30 PM');
}

it('a new owner sets a salon up, is approved, and is found and booked', () => {
  const owner = { username: unique('meher') };
  const name = unique('Studio ');
  const search = `/find-salons?city=pune&search=${encodeURIComponent(name)}`;

  cy.visit('/auth?role=salon_owner');
  createAccount('Meher Dastur', owner.username);
  createSalon(name);
  addPhoto();
  pasteRateCard();
  addManicurist();

  cy.clearCookies();
  cy.visit(search);
  cy.contains(/\d+ salons? found/);
  cy.findByRole('article', { name }).should('not.exist');

  signIn('admin');
  cy.visit('/admin/salons');
  press(`Approve ${name}`);
  cy.findByText('Salon approved');

  register('customer', { phone: '91234 56789' });
  cy.visit(search);
  cy.findByRole('article', { name }).within(() => {
    cy.get('img').should(([cover]) => {
      expect(cover.currentSrc).to.match(/\/uploads\/salon-images\/\w+-400\.webp$/);
      expect(cover.naturalWidth).to.be.above(0);
    });
    follow(/View Details/);
  });
  cy.findByRole('heading', { level: 1, name });
  follow(/Book Now.*Classic Manicure/);
  cy.findByRole('radio', { name: /Ishita/ }).check({ force: true });
  cy.get(`input[value="${dayFromToday(2)}"]`).check({ force: true });
  cy.findByRole('radio', { name: '2:00 PM' }).check({ force: true });
  press('Confirm Booking');
  cy.location('pathname').should('eq', '/profile');

  signIn(owner);
  cy.visit('/dashboard/appointments');
  cy.findByRole('tab', { name: /Upcoming/ }).click();
  cy.findByRole('row', { name: /Asha Rao/ })
    .should('contain', 'Classic Manicure')
    .and('contain', '2:00 PM')
    .and('contain', 'Confirmed');
});

it("an invited desk login registers, reaches the diary, and is kept from the owner's pages", () => {
  openSalon().then((salon) => {
    signIn(salon.owner);
    cy.visit('/dashboard/team');
    press('Invite by Link');
    press('Create Link');
    cy.findByLabelText('Invitation link').then((field) => {
      cy.clearCookies();
      cy.visit(field.val());
    });
    createAccount('Ritu Shah', unique('ritu'));
    cy.findByRole('heading', { name: `Join ${salon.name}` });
    press('Join the Desk');
    cy.location('pathname').should('eq', '/dashboard/calendar');

    cy.visit(`/dashboard/salons/${salon.id}`);
    cy.findByRole('heading', { name: "This page is for the salon's owner" });
  });
});
