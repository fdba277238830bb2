import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { emptyOutboxBeforeEach, linkOf, useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
const mail = useMail(api);
emptyOutboxBeforeEach(api);

test("a customer's mail is in their language, and the owner's stays in English", async () => {
  const salon = await openDesk(api, { name: 'Cut {and} <Curl>', auto_confirm: true });
  const customer = await api.signIn('customer', { phone: '+919876543211' });
  for (const person of [customer, salon.owner])
    await ok(person.put('/api/user/language', { language: 'hi' }));
  await mail.deliver();
  const visit = await ok(salon.book(customer, '15:00'));

  const mails = await mail.deliver();
  const own = mails.find(({ html }) => html.includes('<html lang="hi">'));
  expect(own.subject).toBe('अपॉइंटमेंट कन्फ़र्म हो गई: Cut {and} <Curl>, बुध, 9 जनवरी, दोपहर 3:00');
  expect(own.text).toContain('कब: बुध, 9 जनवरी, दोपहर 3:00 IST');
  expect(own.html).toContain('Cut {and} &lt;Curl&gt; ने आपकी अपॉइंटमेंट कन्फ़र्म कर दी है।');
  expect(linkOf(own).pathname).toBe(`/hi/profile/appointments/${visit.id}`);
  const others = mails.filter((each) => each !== own);
  expect(others).toHaveLength(1);
  expect(others[0].text).not.toMatch(/\p{Script=Devanagari}/u);
});

test('somebody who registers in Marathi gets their first mail in it', async () => {
  const details = {
    name: 'Meera',
    email: 'meera@example.com',
    username: 'meera',
    password: 'tulsi-7-chandan',
  };
  const user = await ok(api.visitor().post('/api/register', { ...details, language: 'mr' }));
  expect(user.language).toBe('mr');
  const [first] = await mail.deliverTo(details.email);
  expect(first.subject).toBe('तुमचा ईमेल व्हेरिफाय करा');
  expect(linkOf(first).pathname).toBe('/mr/auth/verify');
});

test('a language that the site does not have is refused, with the parts of the message', async () => {
  const customer = await api.signIn('customer');
  const { status, body } = await customer.put('/api/user/language', { language: 'ta' });
  const message = 'Language must be one of: en, hi, mr';
  expect(status).toBe(400);
  expect(body).toEqual({
    code: 'invalid',
    message,
    errors: { language: message },
    phrases: {
      [message]: {
        id: '{label} must be one of: {values}',
        values: { label: 'Language', values: 'en, hi, mr' },
      },
    },
  });
  expect(await ok(customer.get('/api/user'))).not.toHaveProperty('language');
});
