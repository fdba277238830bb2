import {
  click,
  find,
  ok,
  openPayroll,
  press,
  see,
  seeIn,
  seeNo,
  select,
  stylistFor,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let till;

beforeEach(async () => {
  till = await openPayroll(api, { services: 10 }, 20_000);
  api.setTime(WEDNESDAY, '09:00');
});

const invite = ({ owner, member }) => ok(owner.post(`/api/staff/${member.id}/stylist-invitations`));

it('joins by a link, and shows the day with masked notes, and the earnings', async () => {
  const visit = await ok(till.walkIn('10:00', { name: 'Bela Shah', note: 'Ring 98765 43210 first' }));
  await ok(till.owner.put(`/api/clients/${visit.client_id}`, { notes: 'Allergic to PPD' }));
  await ok(till.owner.post(`/api/clients/${visit.client_id}/notes`, { kind: 'colour', text: '6.35' }));
  await ok(till.block('09:30', '10:00', { note: 'Training' }));
  await till.sellCut(525);
  await open(`/my-day/join/${(await invite(till)).token}`, await api.signIn('customer'));
  await press('Join as Meher');

  await seeIn(
    'list',
    'Appointments',
    /Blocked: Training.*Bela ShahHaircut.*Ring ••••• first.*Allergic to PPDColour formula, 9 Jan 20306.35/,
  );
  await press('Next day');
  await see('No appointments');
  await click('tab', 'Earnings');
  await seeIn('region', 'Pay statement', /Salary₹20,000Commission.*₹50.*To pay₹20,050/);
  await seeNo('button', 'Mark Paid');
});

it('lets somebody who works at two salons choose one', async () => {
  const stylist = await stylistFor(api, till);
  const branch = await openPayroll(api, null, 7000);
  await ok(branch.owner.put(`/api/salons/${branch.id}`, { name: 'The Branch' }));
  await ok(stylist.post(`/api/stylist-links/${(await invite(branch)).token}`));
  await open('/my-day/earnings', stylist);
  await select('Salon', 'The Branch');
  await seeIn('region', 'Pay statement', 'To pay₹7,000');
});

it('says so when the login is ended while its page is open', async () => {
  await open('/my-day', await stylistFor(api, till));
  await see('No appointments');
  const [login] = await till.read(`salons/${till.id}/stylist-logins`);
  await ok(till.owner.delete(`/api/stylist-logins/${login.id}`));
  await press('Next day');
  await find('heading', "This account is not a stylist's login");
});

it('explains a link that no longer works', async () => {
  await open('/my-day/join/unknown', await api.signIn('customer'));
  await find('heading', 'This link no longer works');
});
