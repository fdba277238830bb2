import {
  enter,
  eventually,
  field,
  fill,
  find,
  ok,
  PASSWORD,
  pageOf,
  press,
  see,
  seeIn,
  seeNo,
  tick,
  usePages,
  withPassword,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { useSession } from '../../singleton';
import { AccountSettings } from './account-settings';

function Page() {
  return (
    <>
      <h1>Welcome, {useSession().user.name}</h1>
      <AccountSettings />
    </>
  );
}

const { api, open } = usePages(pageOf(Page));

it('asks for the password before changing an address, and gives the new details in the download', async () => {
  const person = await withPassword(api);
  await open('/', person);
  await fill('Full Name', 'आशा राव');
  await fill('Email', 'moved@example.com');
  await press('Save Changes');
  await see('Please enter your current password');
  await enter('Your Password', PASSWORD);
  await see('Profile updated');
  await find('heading', 'Welcome, आशा राव');

  const download = (await find('link', 'Download My Data')).getAttribute('href');
  expect((await ok(person.get(download))).account).toMatchObject({
    name: 'आशा राव',
    email: 'moved@example.com',
  });
});

it('changes the password, and empties the form', async () => {
  const person = await withPassword(api);
  await open('/', person);
  await fill('Current Password', PASSWORD);
  await enter('New Password', 'jasmine-at-dawn');
  await see('Password changed');
  await eventually(async () => expect(await field('New Password')).toHaveValue(''));
  await ok(person.logIn({ username: person.user.email, password: 'jasmine-at-dawn' }));
});

it('keeps a choice of messages, and offers no SMS where none can be sent', async () => {
  const invitations = 'Invite me by email to review my visits';
  const person = await withPassword(api);
  await open('/', person);
  await tick(invitations);
  await press('Save Notifications');
  await see('Notifications updated');

  await open('/', person);
  expect(await field(invitations)).not.toBeChecked();
  expect(await field('Email me about my appointments')).toBeChecked();
  await seeNo('checkbox', /^Text me/);
});

it('says that the account did not load, and loads it on Retry', async () => {
  const network = await open('/', await withPassword(api), { isDown: true });
  await seeIn('alert', undefined, 'Your account did not load');
  await see('We could not reach the server');
  network.isDown = false;
  await press('Retry');
  await field('Full Name');
});
