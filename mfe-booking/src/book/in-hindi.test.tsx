import {
  field,
  fill,
  ok,
  openSalon,
  press,
  see,
  seeAddress,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

async function openBooking(customer) {
  const salon = await openSalon(api);
  await open(`/hi/book/${salon.id}?service=${salon.haircut.id}&date=${WEDNESDAY}&time=15:00`, customer);
  await see('बुध, 9 जनवरी · दोपहर 3:00');
  return salon;
}

it("books in Hindi, after the server's word on a wrong number", async () => {
  await openBooking(await api.signIn('customer', { phone: null }));
  await fill('फ़ोन नंबर', '12345');
  await press('बुकिंग कन्फ़र्म करें');
  await see('सही फ़ोन नंबर लिखें');
  await fill('फ़ोन नंबर', '98765 43210');
  await press('बुकिंग कन्फ़र्म करें');
  await seeAddress('/hi/profile');
  await see('कन्फ़र्म होना बाकी');
});

it('puts the values of a refusal into its Hindi sentence', async () => {
  const customer = await api.signIn('customer', { phone: '+919876543210' });
  const salon = await openBooking(customer);
  await ok(salon.owner.put(`/api/services/${salon.haircut.id}`, { price: 1200 }));
  await press('बुकिंग कन्फ़र्म करें');
  await see('कुल रकम अब ₹1,200 है।');
});

it("says a form's own rule in Marathi, with the field's name and its limit", async () => {
  await open('/mr/profile/account', await api.signIn('customer'));
  await fill('पूर्ण नाव', 'अ'.repeat(81));
  await press('बदल सेव्ह करा');
  await see('नाव: जास्तीत जास्त 80 अक्षरे चालतील');
  expect(await field('पूर्ण नाव')).toBeInvalid();
});
