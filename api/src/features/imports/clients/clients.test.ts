import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { emptySalon, fixture, workbookOf } from '../../../testing/imports';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

const ASHA = { name: 'Asha Rao', phone: '+919876543210', email: 'asha@example.com' };
const PRIYA = { name: 'प्रिया शर्मा', phone: '+919123456789', email: null };
const MEERA = { name: 'Meera Rao', phone: '+919876543210', email: null };

test('clients.csv gives three clients, and refuses the number that the spreadsheet destroyed', async () => {
  const salon = await emptySalon(api);
  const { status, body } = await salon.import('clients', fixture('clients.csv'));
  expect(status).toBe(400);
  expect(body).toMatchObject({
    rows: [ASHA, PRIYA, MEERA],
    errors: [{ line: 6, message: expect.stringContaining('shortened this phone number to 9.19877E+11') }],
    skipped: [{ line: 3, message: 'The same as line 2' }],
  });
  expect(await salon.list('clients')).toEqual([]);

  await ok(salon.import('clients', fixture('clients.csv'), { leave_out: [6] }));
  const corrections = [{ line: 6, values: { phone: '98770 12345' } }];
  expect(await ok(salon.import('clients', fixture('clients.csv'), { corrections }))).toMatchObject({
    new_count: 1,
  });
  expect(await salon.list('clients')).toMatchObject([
    ASHA,
    { name: 'Kabir Sethi', phone: '+919877012345' },
    MEERA,
    PRIYA,
  ]);
});

test.each([
  ['a pasted list', '1. Asha Rao - 98765 43210 asha@example.com\n2. प्रिया शर्मा: +91 91234 56789'],
  ['cells with no header', '9876543210\tAsha Rao\tasha@example.com\n9123456789\tप्रिया शर्मा\t'],
  [
    'two phone columns',
    'Customer Name;Phone No.;Mobile;E-mail ID\nAsha Rao;n/a;9876543210;asha@example.com\nप्रिया शर्मा;9123456789;;nil',
  ],
  [
    'a workbook that holds phones as numbers',
    workbookOf({
      Clients: [
        ['Name', 'Mobile', 'Email'],
        ['Asha Rao', 919_876_543_210, 'asha@example.com'],
        ['प्रिया शर्मा', 9_123_456_789],
      ],
    }),
  ],
])('reads %s', async (_name, file) => {
  const salon = await emptySalon(api);
  expect(await ok(salon.preview('clients', file))).toMatchObject({ rows: [ASHA, PRIYA], errors: [] });
});

test('reads Windows-1252, and refuses a name whose letters that encoding lost', async () => {
  const salon = await emptySalon(api);
  const file = Buffer.from('Name,Phone\nRen\xe9e D\x92Souza,9876543210\n?????? ?????,9123456789', 'latin1');
  expect(await ok(salon.preview('clients', file))).toMatchObject({
    rows: [{ name: 'Renée D’Souza' }],
    errors: [{ line: 3, message: expect.stringContaining('lost its letters') }],
  });
});

test('keeps a second number in the notes, and counts lines past a note of several', async () => {
  const salon = await emptySalon(api);
  const file = 'Name,Phone,Notes\r\nAsha,9876543210 / 9123456789,"One\r\nTwo"\r\n\r\nKabir,919877000000,\r\n';
  expect(await ok(salon.preview('clients', file))).toMatchObject({
    rows: [{ line: 2, phone: '+919876543210', notes: 'One\nTwo\nOther phone: 91234 56789' }],
    errors: [{ line: 5, fields: ['phone'] }],
  });
});

test('takes a file sent without a media type, as curl sends one', async () => {
  const { id, owner } = await emptySalon(api);
  const response = await fetch(`${api.url}/api/salons/${id}/clients/import`, {
    method: 'POST',
    headers: { Cookie: owner.cookie, 'Content-Type': 'multipart/form-data; boundary=x' },
    body: '--x\r\nContent-Disposition: form-data; name="file"; filename="list"\r\n\r\nName\nАня\r\n--x--',
  });
  expect(await response.json()).toMatchObject({ rows: [{ name: 'Аня' }], new_count: 1 });
});

const manyClients = (count) =>
  [
    'Name,Mobile',
    ...Array.from({ length: count }, (_, index) => `Client ${index},${9_800_000_000 + index}`),
  ].join('\n');

test('imports 20,000 clients', { timeout: 60_000 }, async () => {
  const salon = await emptySalon(api);
  expect((await ok(salon.import('clients', manyClients(20_000)))).new_count).toBe(20_000);
  const { headers } = await salon.owner.get(`/api/salons/${salon.id}/clients`);
  expect(headers.get('X-Total-Count')).toBe('20000');
});

test.each([
  ['20,001 rows', () => manyClients(20_001), 413, 'more than 20,000 rows'],
  ['over 5 MB', () => 'a'.repeat(5 * 1024 * 1024 + 1), 413, 'larger than 5 MB'],
  [
    'a workbook that unpacks to 31 MB',
    () => workbookOf({ A: ' '.repeat(31 * 1024 * 1024) }),
    413,
    'unpacked',
  ],
  [
    'a workbook with one far-off cell',
    () => workbookOf({ A: '<row r="90000"><c r="XFD90000"><v>1</v></c></row>' }),
    413,
    'too many cells',
  ],
  ['half a workbook', () => workbookOf({ A: [['Name']] }).subarray(0, 300), 400, 'damaged'],
  ['an empty file', () => '', 400, 'empty'],
  ['a header alone', () => 'Name,Phone\n', 400, 'no rows below the header'],
  ['an unclosed quote', () => 'Name,Phone\n"Asha,9876543210\nMeera,', 400, 'on line 2 is never closed'],
  ['a PDF', () => '%PDF-1.7', 400, 'a PDF'],
  ['an old Excel file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 400, '.xls'],
])('refuses %s and says why', async (_name, file, status, cause) => {
  const salon = await emptySalon(api);
  expect(await salon.import('clients', file())).toMatchObject({
    status,
    body: { message: expect.stringContaining(cause) },
  });
});

test('a second number finds its client, in a search, at the desk and in later rows', async () => {
  const salon = await emptySalon(api);
  const path = `/api/salons/${salon.id}/clients`;
  await ok(salon.owner.post(path, { name: 'Asha Rao', phone: '98765 43210' }));
  const file = [
    'Kabir Sethi 98770 12345',
    'Tina Zed +91 98111-22305 / 98111 22306',
    'Asha Rao 98765 43210 / 91234 56789',
    'Meera Rao 98770 54321',
    'Tina Zed 98111 22306',
  ].join('\n');
  expect(await ok(salon.import('clients', file))).toMatchObject({ new_count: 3, updated_count: 1 });
  expect(await ok(salon.import('clients', file))).toMatchObject({ new_count: 0, updated_count: 0 });

  expect(await ok(salon.owner.get(`${path}?search=22306`))).toMatchObject([{ name: 'Tina Zed' }]);
  expect(await ok(salon.owner.get(`${path}?search=9123456789`))).toMatchObject([{ name: 'Asha Rao' }]);
  const { client } = await ok(salon.owner.get(`${path}/match?name=Tina+Zed&number=9811122306`));
  expect(client.phone).toBe('+919811122305');
  expect(await api.db('client_aliases').where('client_id', client.id)).toHaveLength(1);
});

test('the preview writes phones as the rest of the site does', async () => {
  const salon = await emptySalon(api);
  const file = 'Name,Phone,Email\nAsha,,a@example.com\nAsha,+919876543210,a@example.com\nAsha,,';
  expect(await ok(salon.preview('clients', file))).toMatchObject({
    rows: [{ phone_display: '98765 43210' }, { phone_display: null }],
    namesakes: [{ matches: [{ details: '98765 43210 · a@example.com' }] }],
  });
});
