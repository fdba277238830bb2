import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readConfig, StartError } from '../../../platform/config/config';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';

const folder = mkdtempSync(join(tmpdir(), 'nikhaar-content-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(text, name = 'tried.json') {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const STORY = { salon: 'Test Salon', city: 'Pune', person: 'Test Owner', quote: 'A quote', salon_id: 1 };
const piece = (date) => ({ title: 'A piece', publication: 'A paper', date, url: 'https://paper.example/a' });
const FILLED = { success_stories: [STORY], press: [piece('2029-01-01'), piece('2029-06-01')] };

const api = useTestApi({ CONTENT_FILE: fileWith(`\uFEFF${JSON.stringify(FILLED)}`, 'content.json') });
const served = () => ok(api.visitor().get('/api/content'));

test('without a file every list is empty', () => {
  expect(readConfig({}).content).toEqual({ success_stories: [], press: [], jobs: [] });
});

test('the file is served, with the latest press first', async () => {
  expect(await served()).toMatchObject({ press: [piece('2029-06-01'), piece('2029-01-01')], jobs: [] });
});

test('a story links to its salon only while that is listed', async () => {
  const { id, owner } = await openSalon(api);
  expect((await served()).success_stories).toEqual([{ ...STORY, salon_id: id }]);
  await ok(owner.post(`/api/salons/${id}/close`, {}));
  expect((await served()).success_stories).toEqual([{ ...STORY, salon_id: undefined }]);
});

test.each([
  ['cannot be read: ENOENT', undefined],
  ['is not JSON', '{\n  "jobs": [,]\n}'],
  ['must be an object', '[]'],
  ['has no field named job', '{"job": []}'],
  ['jobs must be a list', '{"jobs": {}}'],
  [
    'success_stories[0].quote must not be empty',
    JSON.stringify({ success_stories: [{ ...STORY, quote: ' ' }] }),
  ],
  ['press[0].date must be a date', JSON.stringify({ press: [piece('2029-02-30')] })],
  [
    'press[0].url must be an http',
    JSON.stringify({ press: [{ ...piece('2029-01-01'), url: 'javascript:void 0' }] }),
  ],
])('the start stops with one line that says "%s"', (problem, text) => {
  const file = text ? fileWith(text) : join(folder, 'missing.json');
  const start = () => readConfig({ CONTENT_FILE: file });
  expect(start).toThrow(StartError);
  expect(start).toThrow(`CONTENT_FILE (${file}) ${problem}`);
  expect(start).toThrow(/^[^\n]+$/);
});
