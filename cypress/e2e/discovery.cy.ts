import {
  api,
  checkAccessibility,
  openSalon,
  PASSWORD,
  PHONE_SIZE,
  register,
  signIn,
  unique,
} from '../support/world';

const button = (name) => cy.findByRole('button', { name });
const queryIs = (expected) =>
  cy
    .location('search')
    .should((search) => expect(Object.fromEntries(new URLSearchParams(search))).to.deep.equal(expected));

describe('the home page', () => {
  it('changes slide every five seconds until it is paused', () => {
    cy.clock(Date.now(), ['setInterval', 'clearInterval']);
    cy.visit('/');
    button('Go to slide 4').click().should('have.attr', 'aria-current', 'true');
    cy.tick(5000);
    button('Go to slide 1').should('have.attr', 'aria-current', 'true');

    button('Pause slideshow').click();
    button('Play slideshow');
    cy.tick(5000);
    button('Go to slide 1').should('have.attr', 'aria-current', 'true');
  });
});

describe('the listing', () => {
  it('applies a city that was picked before its script arrived', () => {
    cy.visit('/find-salons', {
      onBeforeLoad({ document, MutationObserver }) {
        const observer = new MutationObserver(() => {
          const option = document.querySelector('[name=city] [value=pune]');
          if (!option) return;
          observer.disconnect();
          option.selected = true;
        });
        observer.observe(document, { childList: true, subtree: true });
      },
    });
    cy.findByRole('heading', { name: 'Beauty Salons in Pune' });
    queryIs({ city: 'pune' });
  });

  it("is where a salon's page leads back to, even after a reload", () => {
    cy.visit('/find-salons?sort=name&page=2');
    cy.findAllByRole('link', { name: /View Details/ })
      .first()
      .click();
    cy.findByRole('link', { name: 'Back to salons' });
    cy.reload();
    cy.findByRole('link', { name: 'Back to salons' })
      .should('have.attr', 'href', '/find-salons?sort=name&page=2')
      .click();
    queryIs({ sort: 'name', page: '2' });
  });

  it('holds the filters in a dialog on a phone', () => {
    cy.viewport(...PHONE_SIZE);
    cy.visit('/find-salons');
    button('Filters').click();
    cy.findByRole('dialog').within(() => {
      button('Spa').click().should('have.attr', 'aria-pressed', 'true');
      button(/^Show \d+ salons/).click();
    });
    queryIs({ category: 'spa' });
    button('Filters 1').should('have.focus');
  });
});

describe("a salon's page", () => {
  it("saves a visitor's favourite once they have signed in", () => {
    openSalon().then((salon) => {
      const heart = () => button(`Save ${salon.name} to favorites`);
      register('customer').then(({ username }) => {
        cy.clearCookies();
        cy.visit(`/salon/${salon.id}`);
        heart().click();
        cy.findByLabelText('Username').type(username);
        cy.findByLabelText('Password').type(`${PASSWORD}{enter}`);
      });
      cy.findByText('Added to favorites');

      cy.visit(`/salon/${salon.id}`);
      heart().should('have.attr', 'aria-pressed', 'true').click();
      cy.findByText('Removed from favorites');
      api('GET', '/api/favorites/ids').should('deep.equal', []);
    });
  });

  it('takes a visitor to sign-in, keeping the service, and tells an owner that only customers book', () => {
    const customer = { username: unique('asha') };
    register('customer', customer);
    openSalon().then((salon) => {
      const bookHaircut = () => cy.findByRole('link', { name: 'Book Now: Classic Haircut' }).click();
      cy.visit(`/salon/${salon.id}`);
      checkAccessibility();
      bookHaircut();
      queryIs({ redirect: `/book/${salon.id}?service=${salon.haircut.id}` });
      cy.findByText('Please log in to book an appointment');
      cy.findByRole('button', { name: 'Log in with a password' }).click();
      cy.findByLabelText('Username').type(customer.username);
      cy.findByLabelText('Password').type(`${PASSWORD}{enter}`);
      cy.findByRole('checkbox', { name: /Classic Haircut/ }).should('be.checked');

      signIn(salon.owner);
      cy.visit(`/salon/${salon.id}`);
      bookHaircut();
      cy.findByText('Only customers can book appointments');
      cy.location('pathname').should('eq', `/salon/${salon.id}`);
    });
  });

  it('comes from the server as not found for an unknown salon', () => {
    cy.visit('/salon/999999', { failOnStatusCode: false });
    cy.findByRole('heading', { name: 'Salon Not Found' });
  });

  it('wraps around in the gallery, and gives the focus back', () => {
    api('GET', '/api/salons').then((salons) => {
      const { id, images } = salons.find((salon) => salon.images.length > 1);
      cy.visit(`/salon/${id}`);
      button('View Gallery').click();
      button('Previous photo').click();
      cy.findByText(`Photo ${images.length} of ${images.length}`);
    });
    button('Close').click();
    button('View Gallery').should('have.focus');
  });
});
