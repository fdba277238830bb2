import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { MOST_IMAGES } from '@nikhaar/contract';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { testOnce } from '../../../testing/database';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';
import { SalonRow } from '../salon-row';

const api = useTestApi();

const NOT_AN_IMAGE = 'Please upload an image file (JPEG, PNG, etc.)';
const TOO_LARGE = 'Please upload an image smaller than 5MB';

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: '#b81e5b' } });
const storedFiles = () => readdir(join(api.config.dataDir, 'uploads/salon-images')).catch(() => []);
const download = (file) => fetch(`${api.url}/uploads/salon-images/${file}`);
const bytesOf = async (file) => Buffer.from(await (await download(file)).arrayBuffer());
const imagesOf = async ({ id, owner }) => (await ok(owner.get(`/api/salons/${id}`))).images;
const giveImages = ({ id }, images) => SalonRow.query(api.db).findById(id).patch({ images });

function upload({ id, owner }, content, name = 'photo.jpg', type = 'image/jpeg') {
  const form = new FormData();
  form.set('image', new Blob([content], { type }), name);
  return owner.post(`/api/salons/${id}/images`, form);
}

test('a sideways phone photo is stored upright, in four sizes, without its metadata', async () => {
  const photo = await picture(3000, 2000)
    .withExif({ IFD0: { Artist: 'Secret Name' }, IFD3: { GPSLatitudeRef: 'N' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Secret Name')).toBe(true);

  const { status, body } = await upload(await openSalon(api), photo);
  expect(status).toBe(201);

  const [image] = body.images;
  for (const width of [400, 800, 1200, 1600]) {
    const bytes = await bytesOf(width === 1600 ? image : image.replace('.', `-${width}.`));
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width, height: width * 1.5 });
    expect(bytes.includes('Secret Name') || bytes.includes('EXIF')).toBe(false);
  }
  expect((await download(image)).headers.get('Cache-Control')).toContain('immutable');
});

test.each([
  ['PNG', (image) => image.png()],
  ['16-bit grey PNG with transparency', (image) => image.ensureAlpha(0.5).toColourspace('grey16').png()],
  ['CMYK JPEG', (image) => image.toColourspace('cmyk').jpeg()],
  ['WebP', (image) => image.webp()],
  ['GIF', (image) => image.gif()],
  ['AVIF', (image) => image.avif()],
  ['TIFF', (image) => image.tiff()],
])('a small %s is accepted whatever it is called, and not enlarged', async (_, encode) => {
  const content = await encode(picture(60, 40)).toBuffer();
  const { images } = await ok(upload(await openSalon(api), content, '../notes.txt', 'text/plain'));
  expect(await sharp(await bytesOf(images[0])).metadata()).toMatchObject({ width: 60, height: 40 });
});

testOnce.each([
  ['an SVG', () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 400, NOT_AN_IMAGE],
  ['text', () => 'not a photo', 400, NOT_AN_IMAGE],
  ['an empty file', () => '', 400, NOT_AN_IMAGE],
  ['a HEIC photo', () => '\0\0\0\x18ftypheic\0\0\0\0mif1heic', 400, 'export the photo as a JPEG'],
  ['half a JPEG', async () => (await picture(900, 600).jpeg().toBuffer()).subarray(0, 1500), 400, 'damaged'],
  ['a file over 5 MB', () => Buffer.alloc(5 * 1024 * 1024 + 1), 413, TOO_LARGE],
  ['a small file of 51 megapixels', () => picture(8500, 6000).jpeg().toBuffer(), 413, '50 megapixels'],
])('%s is refused and leaves nothing behind', async (_, make, status, words) => {
  const salon = await openSalon(api);
  const before = await storedFiles();

  const refused = await upload(salon, await make());

  expect(refused).toMatchObject({ status, body: { errors: { image: expect.stringContaining(words) } } });
  expect(await storedFiles()).toEqual(before);
  expect(await imagesOf(salon)).toEqual([]);
});

test('uploads racing for the last place store one image and no stray file', async () => {
  const salon = await openSalon(api);
  await giveImages(
    salon,
    Array.from({ length: MOST_IMAGES - 1 }, (_, index) => `/images/${index}.svg`),
  );
  const before = await storedFiles();
  const photo = await picture(900, 600).jpeg().toBuffer();

  const answers = await Promise.all([1, 2, 3].map(() => upload(salon, photo)));

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  expect(await imagesOf(salon)).toHaveLength(MOST_IMAGES);
  expect(await storedFiles()).toHaveLength(before.length + 4);
});

test('an owner orders and deletes uploaded images and linked ones alike', async () => {
  const salon = await openSalon(api);
  const path = `/api/salons/${salon.id}/images`;
  await giveImages(salon, ['/images/salon-1.svg']);
  const before = await storedFiles();
  const [linked, uploaded] = (await ok(upload(salon, await picture(60, 40).png().toBuffer()))).images;

  for (const images of [[uploaded], [uploaded, uploaded], [uploaded, 'https://example.com/a.jpg']]) {
    expect((await salon.owner.put(path, { images })).status).toBe(409);
  }
  await ok(salon.owner.put(path, { images: [uploaded, linked] }));
  expect(await imagesOf(salon)).toEqual([uploaded, linked]);

  await ok(salon.owner.delete(`${path}/salon-1.svg`));
  await ok(salon.owner.delete(`${path}/${uploaded}`));
  expect(await imagesOf(salon)).toEqual([]);
  expect(await storedFiles()).toEqual(before);

  const gone = await download(uploaded);
  expect([gone.status, gone.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
});

test("an owner cannot delete another salon's file through their own salon", async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  const { images } = await ok(upload(salon, await picture(60, 40).png().toBuffer()));

  expect((await other.owner.delete(`/api/salons/${other.id}/images/${images[0]}`)).status).toBe(404);
  expect((await download(images[0])).status).toBe(200);
});

test('nothing but stored images is served from the uploads folder', async () => {
  const salon = await openSalon(api);
  const { images } = await ok(upload(salon, await picture(60, 40).png().toBuffer()));
  expect((await download(`..%2Fsalon-images%2F${images[0]}`)).status).toBe(404);
});

testOnce.each([
  ['longer than any panorama', () => picture(20_001, 10).png(), '20,000 pixels long'],
  [
    'that would have to be decoded whole',
    () => picture(6000, 5000).toColourspace('cmyk').jpeg({ progressive: true }),
    'at most 28 megapixels',
  ],
])('an image %s is refused with the reason', async (_, draw, cause) => {
  expect(await upload(await openSalon(api), await draw().toBuffer())).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining(cause) },
  });
});
