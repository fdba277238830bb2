import { DAY_MS, MINUTE_MS } from '@nikhaar/contract';
import { expect, onTestFinished, test } from 'vitest';
import { hashOf } from '../../../platform/hash';
import { createCaller, ok } from '../../../testing/caller';
import { PASSWORD } from '../../../testing/registered';
import { withPassword } from '../../../testing/second-factor';
import { at, MONDAY, useTestApi } from '../../../testing/test-api';

const api = useTestApi();
const PATH = '/api/user/sessions';
const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.4 Mobile/15E148 Safari/604.1';

async function logInOn(agent, { user }) {
  const device = api.visitor();
  await ok(
    device.post('/api/login', { username: user.username, password: PASSWORD }, { 'User-Agent': agent }),
  );
  return device;
}

const statusesOf = (...people) =>
  Promise.all(people.map(async (each) => (await each.get('/api/user')).status));

test.each(['customer', 'salon_owner', 'admin'])(
  'the role %s lists their own sessions, this one first',
  async (role) => {
    const person = await withPassword(api, role);
    await ok(person.post('/api/logout'));
    const phone = await logInOn(ANDROID, person);
    api.setTime(MONDAY, '10:00');
    const tablet = await logInOn(IPHONE, person);
    api.setTime(MONDAY, '11:00');
    await ok(phone.get('/api/user'));
    api.setTime(MONDAY, '11:02');
    await ok(tablet.get('/api/user'));

    const session = (device, begun, seen, current) => ({
      id: expect.any(String),
      device,
      created_at: at(MONDAY, begun),
      last_seen_at: at(MONDAY, seen),
      current,
    });
    expect(await ok(phone.get(PATH))).toEqual([
      session('Chrome on Android', '09:00', '11:00', true),
      session('Safari on iOS', '10:00', '11:02', false),
    ]);
    expect((await ok(phone.get('/api/user/export'))).sessions).toContainEqual(
      expect.objectContaining({ device: 'Safari on iOS', last_seen_at: at(MONDAY, '11:02') }),
    );
  },
);

test.each(['', 'node', `${'/'.repeat(6000)} (`])(
  'a program that names no browser still logs in',
  async (agent) => {
    const program = await logInOn(agent, await withPassword(api));
    expect((await ok(program.get(PATH)))[0]).toMatchObject({ current: true, device: null });
  },
);

test('being seen is written once in five minutes, and a failure to write it refuses nothing', async () => {
  const phone = await logInOn(ANDROID, await withPassword(api));
  const writes = [];
  const note = ({ sql }) => sql.startsWith('update') && writes.push(sql);
  api.db.on('query', note);
  onTestFinished(() => void api.db.removeListener('query', note));
  for (let minute = 1; minute <= 11; minute++) {
    api.now += MINUTE_MS;
    await ok(phone.get('/api/user'));
  }
  expect(writes).toHaveLength(2);

  const refuse = ({ sql }) => {
    if (sql.startsWith('update')) throw new Error('The database is read-only');
  };
  api.db.on('query', refuse);
  onTestFinished(() => void api.db.removeListener('query', refuse));
  api.now += 5 * MINUTE_MS;
  await ok(phone.get('/api/user'));
  expect(writes).toHaveLength(3);
});

test("a person ends one session or all the others, and nobody else's", async () => {
  const [asha, bela] = [await withPassword(api), await withPassword(api)];
  const [phone, tablet] = [await logInOn(ANDROID, asha), await logInOn(IPHONE, asha)];
  const [{ id }] = await ok(phone.get(PATH));

  expect((await bela.delete(`${PATH}/${id}`)).status).toBe(404);
  expect(await statusesOf(createCaller(api.url, `nikhaar_session=${id}`), phone)).toEqual([401, 200]);
  await ok(asha.delete(`${PATH}/${id}`));
  expect(await statusesOf(asha, phone, tablet, bela)).toEqual([200, 401, 200, 200]);
  await ok(asha.delete(PATH));
  expect(await statusesOf(asha, tablet, bela)).toEqual([200, 401, 200]);
});

test('a session that the first release stored works, is listed and can be ended, until it expires', async () => {
  const person = await withPassword(api);
  const stored = (token, days) => ({
    sid: hashOf(token),
    user_id: person.user.id,
    expire: api.now + days * DAY_MS,
  });
  await api.db('sessions').insert([stored('old', 29), stored('expired', 0)]);
  const old = createCaller(api.url, 'nikhaar_session=old');
  const others = async () => (await ok(person.get(PATH))).slice(1);

  expect(await others()).toMatchObject([
    { device: null, created_at: at('2030-01-06', '09:00'), last_seen_at: null },
  ]);
  await ok(old.get('/api/user', { 'User-Agent': ANDROID }));
  const [seen] = await others();
  expect(seen).toMatchObject({ device: 'Chrome on Android', last_seen_at: at(MONDAY, '09:00') });
  await ok(person.delete(`${PATH}/${seen.id}`));
  expect(await statusesOf(old)).toEqual([401]);
});
