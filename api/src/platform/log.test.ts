import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { SessionRow } from '../features/identity/sessions/session-row';
import { ROUTES } from '../routes';
import { useTestApi } from '../testing/test-api';
import { createLog } from './log';

const api = useTestApi();

function logged(fields) {
  let line = '';
  const write = (text) => {
    line += text;
  };
  createLog('info', { write }).info(fields, 'Test');
  return line;
}

test('a path is logged without its query, or any part that could be a token', () => {
  for (const [path, kept] of [
    ['/salons-in/navi-mumbai/haircut?page=2', '/salons-in/navi-mumbai/haircut'],
    ['/api/salons/12/images', '/api/salons/12/images'],
    ['/auth/reset?token=secret', '/auth/reset'],
    ['/dashboard/join/k3Jd-x_9QmPz0aLbVv71Tg', '/dashboard/join/*'],
    [`/bill/${randomBytes(16).toString('hex')}`, '/bill/*'],
    [`/api/calendars/${randomBytes(16).toString('hex')}.ics`, '/api/calendars/*'],
  ])
    expect(JSON.parse(logged({ path })).path).toBe(kept);

  const token = randomBytes(16).toString('base64url');
  for (const { call } of ROUTES)
    expect(logged({ path: call.path.replace(/:\w+/g, token) })).not.toContain(token);
});

test('a failed query is logged with its table and reason, and none of its values', async () => {
  const { user } = await api.signIn('customer');
  const row = { sid: 'the-secret', user_id: user.id, expire: 1 };
  await api.db('sessions').insert(row);

  for (const query of [api.db('sessions').insert(row), SessionRow.query(api.db).insert(row)]) {
    const err = await query.catch((error) => error);
    for (const line of [logged({ err }), logged({ err: new Error('Wrapped', { cause: err }) })]) {
      expect(line).toMatch(/sessions.*(UNIQUE|Duplicate)/);
      expect(line).not.toContain('the-secret');
    }
  }
});

test("an error's own fields and an address's password are left out", () => {
  const err = Object.assign(new Error('No answer from smtp://me:secret@mail.example'), {
    headers: { key: 'secret' },
  });
  const line = logged({ err });
  expect(line).not.toContain('secret');
  expect(JSON.parse(line).err).toMatchObject({
    message: 'No answer from smtp://*@mail.example',
    stack: expect.stringContaining('log.test.ts'),
  });
});
