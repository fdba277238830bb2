import {
  chooseFromMenu,
  enter,
  eventually,
  field,
  fill,
  find,
  follow,
  keys,
  MONDAY,
  ok,
  openDesk,
  press,
  see,
  seeIn,
  shown,
  tick,
  usePages,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;

beforeEach(async () => {
  salon = await openDesk(api);
});

const addClient = (fields) => ok(salon.owner.post(`/api/salons/${salon.id}/clients`, fields));

it("books a client with their notes in view, and tells a men's service from a women's", async () => {
  for (const [audience, price] of Object.entries({ women: 800, men: 300 }))
    await salon.addService({ name: 'Trim', category: 'Haircut', duration: 30, audience, price });
  const client = await addClient({ name: "Leon D'Costa", notes: 'Allergic to PPD' });
  api.setTime(MONDAY, '15:00');
  await open(`/dashboard/clients/${client.id}`, salon.owner);
  await press('Book');
  await fill('Phone (optional)', '98765 43210');
  await see('Allergic to PPD');
  await tick('Service');
  await find('option', /^Trim \(women\)/);
  await keys('men{Enter}');
  expect(document.activeElement).toHaveValue('Trim (men) · 30 min · ₹300');
  await fill('Date', MONDAY);
  await fill('Time', '11:00');
  await press('Add Booking · ₹300');
  expect(await find('link', 'Call')).toHaveAttribute('href', 'tel:+919876543210');

  await follow(/^Trim/);
  await find('button', 'Check Out');
  await see(/Private notes.*Allergic to PPD/);
  await press('Check Out');
  await seeIn('note', 'Private notes', 'Allergic to PPD');
  await fill('Search or scan', 'ladies');
  await press(/^Add Trim \(women\)/);
  await seeIn('list', 'Items', /Trim \(women\).*₹800/);

  await open('/dashboard/team', salon.owner);
  await press(/^Edit Meher/);
  await tick(/^Does every service/);
  await field('Trim (men)');
  await field('Trim (women)');
});

it('merges where a rename collides, gives the visit to a namesake, and deletes the record that is left', async () => {
  await addClient({ name: "Maria D'Costa" });
  const visit = await ok(salon.walkIn('11:00', { name: 'Mariya' }));
  await open(`/dashboard/clients/${visit.client_id}`, salon.owner);
  await press('Edit');
  await enter('Name', "Maria D'Costa");
  await press('Yes, Merge Them');
  await press('Merge Clients');
  await eventually(() =>
    expect(shown().getByLabelText('Private notes')).toHaveValue('Also known as: Mariya'),
  );

  await follow(/^Haircut/);
  await press('Change Client');
  await fill('Search by phone or name', "Maria D'Costa");
  await press('Add a New Client');
  await press('Save Client');
  await press('No, Keep Both');
  await press('Give Appointment');
  await see('Client changed from');

  await open('/dashboard/clients?search=dcosta', salon.owner);
  const namesakes = await eventually(() => shown().getAllByRole('link', { name: /D'Costa/ }));
  expect(namesakes).toHaveLength(2);
  await open(namesakes[0].getAttribute('href'), salon.owner);
  await chooseFromMenu(/^More for/, 'Delete Client');
  await press('Delete Client');
  await see('1 client at');
});

it('shows the notes of a client who was typed and never tapped, and takes a typed service', async () => {
  await salon.addService({ name: 'Shave', category: 'Beard', duration: 15, price: 150 });
  await addClient({ name: 'Maria', phone: '98111 22302', notes: 'Likes chai.\nAllergic to PPD' });
  await open('/dashboard/calendar', salon.owner);
  await press('New Booking');
  await fill(/^Name/, 'maria');
  await fill('Phone (optional)', '98111 22302');
  await see('Allergic to PPD');

  await fill('Service', 'zzz');
  await keys('{Tab}');
  await see('No service matches');
  await fill('Service', 'shave');
  await keys('{Tab}');
  await find('button', 'Add Booking · ₹150');
});
