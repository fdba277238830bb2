import { DAY_MS, MOST_WORK_IMAGES } from '@nikhaar/contract';
import { pino } from 'pino';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { diskStore } from '../../../platform/store/disk';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { stylistFor } from '../../../testing/stylists';
import { useTestApi } from '../../../testing/test-api';
import { tidy } from '../../closing';

const api = useTestApi();

const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
  .png()
  .toBuffer();
const isServed = async (image) => (await fetch(`${api.url}/uploads/salon-images/${image}`)).ok;
const shown = async ({ id }) => (await ok(api.visitor().get(`/api/salons/${id}/staff`)))[0];
const files = () => diskStore(api.config.dataDir).list('uploads/');
const runTidy = (store = diskStore(api.config.dataDir)) =>
  tidy({ db: api.db, config: api.config, store, log: pino({ level: 'silent' }), clock: () => api.now });

function upload({ owner, member }, kind, { content = png, headers = {} } = {}) {
  const form = new FormData();
  form.set('image', new Blob([content]), 'photo.png');
  return owner.post(`/api/staff/${member.id}/${kind}`, form, headers);
}

test("customers see a member's line, latest photo and work, and a deleted picture is gone", async () => {
  const salon = await openSalon(api);
  const path = `/api/staff/${salon.member.id}`;
  await ok(salon.owner.put(path, { about: ' Curls  and colour ', photo: 'https://example.com/a.png' }));
  expect(await shown(salon)).toMatchObject({ about: 'Curls and colour', photo: null, work: [] });

  const first = await ok(upload(salon, 'photo'));
  const { photo } = await ok(upload(salon, 'photo'));
  const { work } = await ok(upload(salon, 'work'));
  expect(await shown(salon)).toMatchObject({ photo, work: [expect.any(String)] });
  expect(await Promise.all([first.photo, photo, ...work].map(isServed))).toEqual([false, true, true]);

  await ok(salon.owner.delete(`${path}/images/${work[0]}`));
  expect(await shown(salon)).toMatchObject({ photo, work: [] });
  expect(await isServed(work[0])).toBe(false);

  await ok(salon.owner.delete(path));
  expect(await isServed(photo)).toBe(false);
});

test('a repeat, a seventh picture and a file that is no image store nothing', async () => {
  const salon = await openSalon(api);
  const headers = { 'Idempotency-Key': 'once' };
  await ok(upload(salon, 'work', { headers }));
  for (let count = 1; count < MOST_WORK_IMAGES; count++) await ok(upload(salon, 'work'));
  const before = await files();

  expect((await upload(salon, 'work', { headers })).body.work).toHaveLength(MOST_WORK_IMAGES);
  expect((await upload(salon, 'work')).body.code).toBe('too_many');
  expect((await upload(salon, 'photo', { content: '<svg/>' })).body.code).toBe('invalid_file_type');
  expect(await files()).toEqual(before);
});

test('a stylist who closes their account takes their profile with them, even past a failing store', async () => {
  const salon = await openSalon(api);
  const stylist = await stylistFor(api, salon);
  const { photo } = await ok(upload(salon, 'photo'));
  await ok(stylist.post('/api/user/close', {}));
  expect((await shown(salon)).photo).toBeNull();

  await runTidy({ remove: () => Promise.reject(new Error('The store is away')) });
  await runTidy();
  expect(await isServed(photo)).toBe(false);
});

test("erasing an owner removes their team's pictures", async () => {
  const salon = await openSalon(api);
  const { work } = await ok(upload(salon, 'work'));
  await ok(salon.owner.post('/api/user/close', {}));
  api.now += 366 * DAY_MS;
  await runTidy();
  expect(await isServed(work[0])).toBe(false);
});
