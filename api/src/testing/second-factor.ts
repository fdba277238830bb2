import { hash } from '@node-rs/argon2';
import { TOTP } from 'otpauth';
import { ok } from './caller';
import { PASSWORD } from './registered';

/** A hash that is checked at once, for tests that log in many times. */
export const quickHashOf = (password) => hash(password, { memoryCost: 8, timeCost: 1 });

/** What an authenticator app shows at an instant. */
export const codeAt = (key, timestamp) => TOTP.generate({ secret: key, timestamp });

/** Turns the second factor on for a signed-in person, and waits for the app's next code. */
export async function enrol(api, person) {
  const { key } = await ok(person.post('/api/user/second-factor/key'));
  const body = { current_password: PASSWORD, key, code: codeAt(key, api.now) };
  const { recovery_codes } = await ok(person.put('/api/user/second-factor', body));
  api.now += 30_000;
  return { key, recoveryCodes: recovery_codes, code: (steps = 0) => codeAt(key, api.now + steps * 30_000) };
}

/** A signed-in person with a password and a verified address. `logIn` is their login in a new browser. */
export async function withPassword(api, role = 'customer', details = {}) {
  const password_hash = await quickHashOf(PASSWORD);
  const person = await api.signIn(role, { password_hash, email_verified_at: api.now, ...details });
  const logIn = (fields, browser = api.visitor()) =>
    browser.post('/api/login', { username: person.user.username, password: PASSWORD, ...fields });
  return Object.assign(person, { logIn });
}

export async function withSecondFactor(api, role, details) {
  const person = await withPassword(api, role, details);
  return Object.assign(person, await enrol(api, person));
}
