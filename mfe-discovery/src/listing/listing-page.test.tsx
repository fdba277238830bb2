import {
  click,
  enter,
  eventually,
  find,
  follow,
  grantPremium,
  ok,
  openSalon,
  press,
  see,
  seeIn,
  seeNo,
  seeQuery,
  select,
  shown,
  THURSDAY,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
const NAMES = [...'ABCDEFGH'].map((letter) => `Studio ${letter}`);
let inPune;

// Ten salons, which is one more than a page holds.
beforeAll(async () => {
  inPune = await openSalon(api, { name: 'Lakeside Cuts', city: 'Pune' });
  await ok(inPune.book(await api.signIn('customer'), '17:00'));
  const spa = await openSalon(api, { name: 'Amber Spa' });
  await spa.addService({ name: 'Massage Therapy', category: 'Massage', price: 1500, duration: 60 });
  await spa.addService({ name: 'Manicure', category: 'Manicure', price: 600, duration: 30 });
  await grantPremium(api, spa);
  for (const name of NAMES) await openSalon(api, { name });
});

const cards = () => shown().queryAllByRole('article');
const seeCards = (names) =>
  eventually(() => expect(cards().map((card) => card.getAttribute('aria-label'))).toEqual(names));

describe('the home page', () => {
  it('promotes a Premium salon, and searches by city, leaving out what was not chosen', async () => {
    await open('/');
    await seeIn('article', 'Amber Spa', 'Promoted');
    await select('City', 'Pune');
    await select('Service', 'All Services');
    await press('Find Salons');

    await find('heading', 'Beauty Salons in Pune');
    await seeQuery({ city: 'pune' });
    await seeCards(['Lakeside Cuts']);
  });

  it('shows more services, each leading to the salons that offer it', async () => {
    await open('/');
    await find('button', 'Show More');
    await seeNo('link', /Massage Therapy/);
    await press('Show More');
    await follow(/Massage Therapy/);

    await seeQuery({ service: 'massage therapy' });
    await seeCards(['Amber Spa']);
    await eventually(() => shown().getAllByRole('link', { name: /^Book / }));
  });
});

describe('the listing', () => {
  it('keeps its filters in the address, and offers the free times that pass them', async () => {
    await open('/salons?city=Poona&sort=nonsense&date=soon');
    await find('heading', 'Beauty Salons in Pune');
    await select('Day', 'Wed, 9 Jan');
    await click('radio', /Evening/);
    await enter('Salon or area', 'Lakeside');
    await seeQuery({ city: 'pune', date: WEDNESDAY, from: '17:00', search: 'Lakeside' });

    await open(location.pathname + location.search);
    await see('1 salon found');
    const times = shown().getAllByRole('link', { name: /^Book / });
    expect(times.map((link) => link.textContent.trim())).toEqual(['6:00 PM', '6:30 PM', '7:00 PM']);
    expect(times[0]).toHaveAttribute(
      'href',
      `/book/${inPune.id}?service=${inPune.haircut.id}&date=${WEDNESDAY}&time=18%3A00`,
    );
  });

  it('says what found nothing, and pages through everything once cleared', async () => {
    await open('/find-salons?search=zzzz&city=mumbai');
    await see('No results for "zzzz" in Mumbai');
    await press('View All Salons');
    await seeQuery({});

    await select('Sort by', 'Name');
    await seeQuery({ sort: 'name' });
    await follow('Page 2');
    await seeQuery({ sort: 'name', page: '2' });
    await seeCards(['Studio H']);
  });

  it('offers a way out of an empty result, and there a time to book', async () => {
    await open(`/find-salons?search=Lakeside&service=haircut&date=${WEDNESDAY}&from=17:00&max_price=400`);
    await press('Any price · 1 salon');
    await follow(/6:00 PM/);
    await seeQuery({ service: String(inPune.haircut.id), date: WEDNESDAY, time: '18:00' });
  });

  it('offers a retry when the search fails', async () => {
    const network = await open('/find-salons?city=mumbai');
    await see('9 salons found');
    network.isDown = true;
    await press('Nail');
    await see('We could not reach the server');

    network.isDown = false;
    await press('Retry');
    await seeCards(['Amber Spa']);
  });

  it('shows a price and the next opening on a card before a service is chosen', async () => {
    await ok(inPune.owner.put(`/api/salons/${inPune.id}/exceptions/${THURSDAY}`, { isOpen: false }));
    api.setTime(THURSDAY, '12:00');
    await open('/find-salons?search=Lakeside');
    await seeIn('article', 'Lakeside Cuts', 'from ₹500');
    await seeIn('article', 'Lakeside Cuts', 'Opens tomorrow, 10:00 AM');
  });
});
