import { addDays } from '@nikhaar/contract';
import {
  chooseFromMenu,
  enter,
  eventually,
  field,
  fill,
  find,
  follow,
  MONDAY,
  ok,
  openTill,
  press,
  see,
  seeIn,
  seeNo,
  select,
  sellPackage,
  usePages,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;

beforeEach(async () => {
  salon = await openTill(api);
});

const addClient = (name, fields) => ok(salon.post(`salons/${salon.id}/clients`, { name, ...fields }));
const openClient = () => open(`/dashboard/clients/${salon.client.id}`, salon.owner);
const messageTo = async (name) => decodeURIComponent((await find('link', `WhatsApp ${name}`)).href);

it('finds who has lapsed in one tap, opens a message to them, and shows that they came back', async () => {
  const away = (name, days, phone) => addClient(name, { phone, visited_before_on: addDays(MONDAY, -days) });
  const mira = await away('Mira & Co', 90, '98111 00001');
  await away('Recent', 10, '98111 00002');
  await away('Unreachable', 70);
  await open('/dashboard/clients?min_spend=lots', salon.owner);
  await see('4 clients at');
  await press('Not seen for 60 days, and not booked');
  await see('2 clients found');
  await seeNo('link', 'WhatsApp Unreachable');
  const link = await find('link', 'WhatsApp Mira & Co');
  expect(link.pathname).toBe('/919811100001');
  expect(new URL(link.href).searchParams.get('text')).toMatch(/^Hello Mira & Co, we have not seen you/);

  link.addEventListener('click', (event) => event.preventDefault());
  await follow('WhatsApp Mira & Co');
  await see('0 of 1 client messaged');
  await ok(salon.walkIn('11:00', { client_id: mira.id }));
  await open('/dashboard/clients', salon.owner);
  await press('Messaged');
  await seeIn('list', 'Clients', /^[^U]*Mira & Co.*Messaged.*Booked since[^R]*$/);
  await see('1 of 1 client messaged');
});

it('words the message for a due, a birthday and a package that is ending', async () => {
  await ok(
    salon.owner.put(`/api/clients/${salon.client.id}`, { phone: '9811100003', birthday: MONDAY.slice(5) }),
  );
  await ok(salon.sell({ client_id: salon.client.id, lines: [salon.cut()], due: 500 }));
  await sellPackage(salon, 'sittings', { valid_months: 2 });
  await open('/dashboard/clients', salon.owner);
  const hear = (words) => eventually(async () => expect(await messageTo('Zoya Khan')).toMatch(words));
  await press('Owes money');
  await hear('₹500 is due');
  await press('Birthday within a week');
  await hear('happy birthday from all of us');
  await press('Package ending');
  await see('No client matches');
  await press('Filters (1)');
  await enter('Package ends within (days)', 'soon');
  await see('Days to an expiry');
  await enter('Package ends within (days)', '90');
  await hear(/Six haircuts .* has 6 sittings left/);
});

it('keeps a birthday, refuses a day that its month lacks, and clears it', async () => {
  await openClient();
  await press('Edit');
  await select('Day', '31');
  await press('Save Client');
  await see('Choose the month');
  await select('Month', 'Apr');
  await see('That month is shorter');
  await select('Day', '14');
  await enter('Year', '1990');
  await see('Birthday 14 Apr 1990');

  await press('Edit');
  await select('Day', '–');
  await select('Month', '–');
  await press('Save Client');
  await eventually(async () =>
    expect(await salon.read(`clients/${salon.client.id}`)).toMatchObject({
      birthday: null,
      birth_year: null,
    }),
  );
});

it("dates a note, shows it on the client's next visit, and deletes it", async () => {
  const visit = await ok(salon.walkIn('11:00', { client_id: salon.client.id }));
  await openClient();
  await press('Add Note');
  await select('Kind', 'Patch test');
  await fill('Day', '2029-12-01');
  await fill('Note', 'No reaction to <b>6.3</b>');
  await press('Save Note');
  await seeIn('region', 'Dated notes', 'Patch test · 1 Dec 2029No reaction to <b>6.3</b>');
  await open(`/dashboard/appointments/${visit.id}`, salon.owner);
  await see('Patch test, 1 Dec 2029: No reaction');

  await openClient();
  await press(/^Delete Patch test/);
  await press('Delete Note');
  await see('Note deleted');
  expect(await salon.read(`clients/${salon.client.id}/notes`)).toEqual([]);
});

it('shares, extends, sends and refunds a package', async () => {
  const { id } = await sellPackage(salon, 'sittings');
  await ok(salon.sell({ client_id: salon.client.id, lines: [salon.cut({ use_package: true })] }));
  await addClient('Sana Khan');
  const choose = (item) => chooseFromMenu('More for Six haircuts', item);
  await openClient();
  await choose('Share with Relatives');
  await press('Add a Relative');
  await fill('Search by phone or name', 'Sana');
  await press(/Sana Khan/);
  await find('button', 'Remove Sana Khan');
  await press('Done');
  await choose('Extend');
  await enter('New last day', '2032-01-31');
  await seeIn('region', 'Packages', /5 sittings left.*Valid until 31 Jan 2032Shared with Sana Khan/);

  await choose('Refund');
  await press('End and Refund ₹2,000');
  await seeIn('region', 'Packages', 'Ended');
  expect(await salon.read(`client-packages/${id}`)).toMatchObject({ status: 'void' });
  expect((await salon.dayBook()).by_method.cash).toBe(400);
  await choose('History');
  await seeIn('list', 'History', /Refunded.*−5 sittingsExtended.*Used.*−1 sittingBought.*\+6 sittings/);

  await openClient();
  await press('Send Link');
  const { value: first } = await field('Private link');
  await press('New Link');
  await press('Make a New Link');
  const statusOf = async (link) =>
    (await api.visitor().get(`/api/package-links/${link.split('/').at(-1)}`)).status;
  expect([await statusOf((await field('Private link')).value), await statusOf(first)]).toEqual([200, 404]);
});
