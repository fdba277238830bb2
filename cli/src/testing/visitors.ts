import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { createCaller, ok } from '../../../api/src/testing/caller';

export { createCaller, ok };

export async function logIn(url, username) {
  const caller = createCaller(url);
  await ok(caller.post('/api/login', { username, password: 'nikhaar-demo' }));
  return caller;
}

/** Noise does not compress, so every stored size of it is large. */
export async function photoForm(side) {
  const raw = { width: side, height: side, channels: 3 };
  const form = new FormData();
  form.set(
    'image',
    new Blob([
      await sharp(randomBytes(side * side * 3), { raw })
        .jpeg()
        .toBuffer(),
    ]),
    'photo.jpg',
  );
  return form;
}

/** Registers an owner, with one salon. */
export async function newOwner(url) {
  const owner = createCaller(url);
  const account = { username: 'meher', email: 'meher@example.com', name: 'Test Owner', role: 'salon_owner' };
  await ok(owner.post('/api/register', { ...account, password: 'a long plain phrase' }));
  const details = {
    name: 'Test Salon',
    city: 'Pune',
    address: '9 Lake Road',
    phone: '9876543210',
    description: 'A salon for tests.',
  };
  const { id } = await ok(owner.post('/api/salons', details));
  return { owner, salonPath: `/api/salons/${id}` };
}
