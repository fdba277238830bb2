import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { askDeposits, openDepositSalon } from '../../testing/deposits';
import { grantPremium } from '../../testing/gift-cards';
import { openDesk } from '../../testing/open-desk';
import { newMobile, usePhones } from '../../testing/phones';
import { WEDNESDAY } from '../../testing/test-api';

const { api, deliver, byPhone } = await usePhones();

test("a no-show that the desk booked counts for whoever verifies the client's number, and for nobody who types it", async () => {
  const no_shows = { count: 1, amount: 300, unit: 'rupees' };
  const salon = await askDeposits(api, await openDesk(api), 'upi', { services: [], no_shows });
  const phone = newMobile();
  const missed = await ok(salon.walkIn('10:00', { name: 'Meera Nair', phone }));
  api.setTime(WEDNESDAY, '11:00');
  await salon.mark(missed, 'no_show');

  const askedOf = async (person) =>
    (await ok(person.get(`/api/salons/${salon.id}/deposit?service_id=${salon.haircut.id}`))).amount;
  expect(await askedOf(await api.signIn('customer', { name: 'Meera Nair', phone }))).toBe(0);
  expect(await askedOf(await byPhone(phone))).toBe(300);
});

test("the link to pay goes by WhatsApp in the customer's language, on the free plan only if their page showed no deposit", async () => {
  const salon = await openDepositSalon(api, 'upi');
  const meera = await byPhone(newMobile(), { wants_whatsapp: true, language: 'hi' });
  await salon.reserve('10:00', { expected_deposit: 200 }, meera);
  expect(await deliver()).toEqual({ whatsapp: [], sms: [] });

  const { token } = await salon.reserve('11:00', {}, meera);
  const { whatsapp, sms } = await deliver();
  expect([whatsapp, sms]).toMatchObject([
    [{ template: { name: 'nikhaar_deposit', language: { code: 'hi' } } }],
    [],
  ]);
  const texts = whatsapp[0].template.components.flatMap(({ parameters }) =>
    parameters.map(({ text }) => text),
  );
  expect(texts).toEqual(['Gulmohar Hair Studio', '₹200', 'सुबह 9:20', `hi/pay?d=${token}`]);

  await grantPremium(api, salon);
  await salon.reserve('12:00', { expected_deposit: 200 }, meera);
  expect((await deliver()).whatsapp).toHaveLength(1);
});
