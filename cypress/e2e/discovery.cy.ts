import {
  api,
  book,
  checkAccessibility,
  dayFromToday,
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
  it('searches by city and service, leaving out what was not chosen', () => {
    cy.visit('/');
    checkAccessibility();
    cy.findByLabelText('City').select('Mumbai');
    cy.findByLabelText('Service').select('All Services');
    button('Find Salons').click();

    cy.findByRole('heading', { name: 'Beauty Salons in Mumbai' });
    queryIs({ city: 'mumbai' });
    cy.findAllByRole('article').each((card) => expect(card.text()).to.contain('Mumbai'));
  });

  it('shows more services, each leading to the salons that offer it', () => {
    cy.visit('/');
    cy.findByRole('link', { name: /Massage Therapy/ }).should('not.exist');
    button('Show More').click();
    cy.findByRole('link', { name: /Massage Therapy/ }).click();

    queryIs({ service: 'massage therapy' });
    cy.findAllByRole('link', { name: /^Book / }).should('not.be.empty');
  });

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
  it('keeps its filters in the address, and offers the free times that pass them', () => {
    openSalon().then((salon) => {
      const date = dayFromToday(2);
      register('customer');
      book(salon, '17:00');

      cy.visit('/salons?city=Poona&sort=nonsense&date=soon');
      cy.findByRole('heading', { name: 'Beauty Salons in Pune' });
      cy.findByLabelText('Day').select(date);
      cy.findByRole('radio', { name: /Evening/ }).check();
      cy.findByLabelText('Salon or area').type(`${salon.name}{enter}`);
      queryIs({ city: 'pune', date, from: '17:00', search: salon.name });

      cy.reload();
      cy.findByText('1 salon found');
      checkAccessibility();
      cy.findAllByRole('link', { name: /^Book / }).should((links) => {
        expect([...links].map((link) => link.textContent.trim())).to.deep.equal([
          '6:00 PM',
          '6:30 PM',
          '7:00 PM',
        ]);
        expect(links).to.have.attr(
          'href',
          `/book/${salon.id}?service=${salon.haircut.id}&date=${date}&time=18%3A00`,
        );
      });
    });
  });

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

  it('says what found nothing, and pages through everything once cleared', () => {
    cy.visit('/find-salons?search=zzzz&city=mumbai');
    cy.findByText(/No results for "zzzz" in Mumbai/);
    button('View All Salons').click();
    queryIs({});

    cy.findByRole('combobox', { name: 'Sort by' }).select('Name');
    queryIs({ sort: 'name' });
    cy.findByRole('link', { name: 'Page 2' }).click();
    queryIs({ sort: 'name', page: '2' });
    api('GET', '/api/salons?sort=name&per_page=10').then((salons) => {
      cy.findAllByRole('article').first().should('have.attr', 'aria-label', salons[9].name);
    });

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

  it('offers a retry when the search fails', () => {
    let isDown = true;
    cy.intercept('/api/salons?*', (request) => {
      if (isDown) request.reply(503, { code: 'unavailable', message: 'The database is away.' });
    });
    cy.visit('/find-salons');
    button('Nail').click();
    cy.findByText('The database is away.').then(() => {
      isDown = false;
    });
    button('Retry').click();
    cy.findAllByRole('article').should('not.be.empty');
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

  it('takes one review for a completed visit', () => {
    const comment = 'बहुत अच्छा <b>haircut</b>';
    openSalon().then((salon) => {
      register('customer').then((customer) => {
        book(salon, '11:00').then(({ id }) => {
          signIn(salon.owner);
          api('PUT', `/api/appointments/${id}/status`, { status: 'completed' });
        });
        signIn(customer);
      });
      cy.visit(`/salon/${salon.id}`);
    });
    cy.findByRole('tab', { name: 'Reviews' }).click();
    cy.findByText('No Reviews Yet');

    cy.findByLabelText(/Your review/).type('Short');
    button('Submit Review').click();
    cy.findByText('Please choose a rating from 1 to 5');
    cy.findByText('Review must be at least 10 characters');

    cy.findByRole('radio', { name: '4 stars' }).check();
    cy.findByLabelText(/Your review/)
      .clear()
      .type(comment);
    button('Submit Review').click();
    cy.findByRole('list', { name: 'Reviews' }).should('contain.text', comment);
    cy.findByRole('img', { name: 'Rated 4.0 out of 5, 1 review' });
    button('Submit Review').should('not.exist');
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

  it('is a preview for its owner, and not found for others, until it is approved', () => {
    const name = unique('Studio ');
    register('salon_owner');
    api('POST', '/api/salons', {
      name,
      city: 'Pune',
      address: '9 Lake View Road',
      phone: '020 2345 6789',
      description: 'Waiting for approval.',
    }).then(({ id }) => {
      cy.visit(`/salon/${id}`);
      cy.findByText('Preview: this salon is not listed');
      button('Book Now').should('be.disabled');

      cy.clearCookies();
      cy.visit(`/salon/${id}`, { failOnStatusCode: false });
      cy.findByRole('heading', { name: 'Salon Not Found' });
    });
  });
});
