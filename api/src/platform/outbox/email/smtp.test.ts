import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test } from 'vitest';
import { startMailServer } from '../../../testing/mail';
import { Refused } from '../channel';
import { smtp } from './smtp';

/** Whichever host the address names, the connection goes to the test's own server. */
const toLoopback = (options) =>
  createTransport({ ...options, url: Object.assign(new URL(options.url), { hostname: '127.0.0.1' }).href });

const REMOTE = 'smtp://hello:secret@mail.invalid:PORT';
/** The test server's certificate is its own. */
const ANY_CERTIFICATE = '?tls.rejectUnauthorized=false';
const WITH_TLS = { disabledCommands: [] };

/** Sends one e-mail to a server with these options. `logins` tells how each password travelled. */
async function send(address, options = {}, recipient = 'zoya@example.com') {
  const logins = [];
  const server = await startMailServer(undefined, {
    allowInsecureAuth: true,
    onAuth({ username, password }, { secure }, done) {
      logins.push(`${password} ${secure ? 'encrypted' : 'in clear'}`);
      done(null, { user: username });
    },
    ...options,
  });
  onTestFinished(server.close);
  const mail = { url: address.replace('PORT', new URL(server.url).port), from: 'hello@example.com' };
  const payload = { subject: 'Hello', heading: 'Hello', paragraphs: [] };
  const deliver = smtp(mail, 'https://example.com', toLoopback).send;
  const error = await deliver({ id: 1, created_at: 1, recipient, payload }).catch((failure) => failure);
  return { error, logins, received: server.received.length };
}

test.each([
  ['offers no STARTTLS', REMOTE, {}, 'STARTTLS'],
  ['is only named like loopback', 'smtp://hello:secret@127.0.0.1.invalid:PORT', {}, 'STARTTLS'],
  ['is on loopback, when told so', 'smtp://hello:secret@127.0.0.1:PORT?requireTLS=true', {}, 'STARTTLS'],
  ['has a certificate that nobody vouches for', REMOTE, WITH_TLS, 'certificate'],
])('the password is withheld from a server that %s', async (_, address, options, reason) => {
  const { error, ...outcome } = await send(address, options);
  expect(outcome).toEqual({ logins: [], received: 0 });
  expect(error.message).toContain(reason);
  expect(error).not.toBeInstanceOf(Refused);
});

test.each([
  [REMOTE + ANY_CERTIFICATE, WITH_TLS, ['secret encrypted']],
  [REMOTE.replace('smtp', 'smtps') + ANY_CERTIFICATE, { secure: true }, ['secret encrypted']],
  [`${REMOTE}?requireTLS=false`, {}, ['secret in clear']],
  [`${REMOTE}?ignoreTLS=true`, WITH_TLS, ['secret in clear']],
  ['smtp://hello:secret@127.0.0.1:PORT', {}, ['secret in clear']],
  ['smtp://hello:secret@LocalHost:PORT', {}, ['secret in clear']],
  ['smtp://hello:secret@[::1]:PORT', {}, ['secret in clear']],
  ['smtp://mail.invalid:PORT', {}, []],
])('%s sends its mail', async (address, options, logins) => {
  expect(await send(address, options)).toEqual({ error: undefined, logins, received: 1 });
});

const reply = (line) => Object.assign(new Error(line.slice(4)), { responseCode: Number(line.slice(0, 3)) });
const REFUSING = {
  MAIL: (line) => ({ onMailFrom: (_, __, done) => done(reply(line)) }),
  RCPT: (line) => ({ onRcptTo: (_, __, done) => done(reply(line)) }),
  DATA: (line) => ({ onData: (stream, _, done) => stream.resume().on('end', () => done(reply(line))) }),
};

test.each([
  ['RCPT', '554 5.7.1 <sender.relay@example.com>: Relay access denied', 'tried again'],
  ['RCPT', '554 Relay access denied', 'tried again'],
  ['RCPT', '550 relay not permitted', 'tried again'],
  ['RCPT', '530 Authentication required', 'tried again'],
  ['RCPT', '550 5.7.1 Client host blocked', 'tried again'],
  ['RCPT', '550 5.1.0 <hello@example.com>: Sender address rejected', 'tried again'],
  ['RCPT', '450 4.2.0 Greylisted', 'tried again'],
  ['MAIL', '553 5.7.1 Not your address', 'tried again'],
  ['DATA', '451 4.3.0 Try later', 'tried again'],
  ['RCPT', '550 5.1.1 User unknown in relay recipient table', 'final'],
  ['RCPT', '550 <sender.relay@example.com>: No such user', 'final'],
  ['RCPT', '552 5.2.2 Mailbox full', 'final'],
  ['DATA', '554 5.7.1 Message rejected as spam', 'final'],
  ['DATA', '552 5.3.4 Message too big', 'final'],
])('at %s, "%s" is %s', async (step, line, outcome) => {
  const { error } = await send('smtp://127.0.0.1:PORT', REFUSING[step](line), 'sender.relay@example.com');
  expect(error.message).toContain(line);
  expect(error instanceof Refused ? 'final' : 'tried again').toBe(outcome);
});
