import { expect, it } from 'vitest';
import {
  eventually,
  fill,
  find,
  ok,
  openSalon,
  press,
  see,
  seeAddress,
  tick,
  usePages,
  WEDNESDAY,
} from '../../../testing';
import { SHELL_PAGES } from '../../routes';

const { api, open } = usePages(SHELL_PAGES, { DEMO: 'true', RATE_LIMITS: 'on' });

const CODE = '6-digit code from the SMS';
const codeOf = async (number) =>
  (await ok(api.visitor().get(`/api/auth/phone/demo-code?number=${number}`))).code;

it('keeps the visit in view, names each mistake, and hands the confirmation to the booking page', async () => {
  const salon = await openSalon(api);
  const booking = `/book/${salon.id}?service=${salon.haircut.id}&date=${WEDNESDAY}&time=15%3A30`;
  await open(`/auth?${new URLSearchParams({ redirect: booking })}`);
  await see('Wed, 9 Jan · 3:30 PM');
  await see('₹500');

  await fill('Mobile number', '022 2345 6789');
  await press('Send Code');
  await see('Enter an Indian mobile number');
  await fill('Mobile number', '98765 43210');
  await press('Send Code');
  await see('Send again in');
  const code = await codeOf('9876543210');
  await fill(CODE, code === '111111' ? '222222' : '111111');
  await see('That code is wrong');
  await fill(CODE, code);

  await press('Confirm Booking');
  await see('Please tell us your name');
  await fill('Your name', 'Meera Nair');
  await tick(/on WhatsApp/);
  await press('Confirm Booking');
  await eventually(() => expect(history.state.usr).toEqual({ agreedTotal: 500 }));
  expect(await api.db('users').whereNotNull('whatsapp_agreed_at').pluck('name')).toEqual(['Meera Nair']);
});

it('takes the code that went just before a reload, and signs a known number in with it alone', async () => {
  const phone = '9876543211';
  await ok(api.visitor().post('/api/auth/phone', { phone }));
  await ok(api.visitor().put('/api/auth/phone', { phone, code: await codeOf(phone), name: 'Tara' }));
  api.now += 60_000;
  await ok(api.visitor().post('/api/auth/phone', { phone }));

  await open('/auth');
  await find('tab', 'Register');
  await press('Use your mobile number');
  await fill('Mobile number', phone);
  await press('Send Code');
  await fill(CODE, await codeOf(phone));
  await seeAddress('/profile');
});
