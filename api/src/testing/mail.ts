import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { pino } from 'pino';
import { SMTPServer } from 'smtp-server';
import { beforeAll, beforeEach } from 'vitest';
import { ringAlarms } from '../features/notifications/ring-alarms';
import { providersOf } from '../platform/outbox/channels';
import { deliverDue } from '../platform/outbox/deliver';
import { emit } from '../reactions';

/** A real SMTP server on a free loopback port. It refuses addresses that start with `unknown`. */
export async function startMailServer(onMail = () => {}, options = {}) {
  const received = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('unknown') ? new Error('No such mailbox') : null),
    onData(stream, _, done) {
      simpleParser(stream).then((mail) => {
        received.push(mail);
        onMail(mail);
        done();
      }, done);
    },
    ...options,
  });
  // A client that dies resets its connection.
  server.on('error', () => {});
  const socket = server.listen(0, '127.0.0.1');
  await once(socket, 'listening');
  return {
    url: `smtp://127.0.0.1:${socket.address().port}`,
    received,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** Call it after `useTestApi`. Mail is as `mailparser` reads it: `subject`, `text`, `html`, `attachments`. */
export function useMail(api) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startMailServer());
    return server.close;
  });

  const mail = {
    services: (settings = {}) => ({
      db: api.db,
      config: { ...api.config, mail: { url: server.url, from: 'hello@example.com' }, ...settings },
      log: pino({ level: 'silent' }),
      clock: () => api.now,
    }),

    /** Sends what is due, and returns what arrived. */
    async deliver(settings = {}) {
      const services = mail.services(settings);
      await ringAlarms(services, emit);
      await deliverDue(services, providersOf(services.config, api.url));
      return server.received.splice(0);
    },

    /** Moves the clock to an IST time first. */
    deliverAt(day, time, settings) {
      api.setTime(day, time);
      return mail.deliver(settings);
    },

    deliverTo: async (address) => (await mail.deliver()).filter(({ to }) => to.text === address),
  };
  return mail;
}

/** Call it after `useTestApi`, so that no test gets the messages of an earlier one. */
export function emptyOutboxBeforeEach(api) {
  beforeEach(async () => {
    await api.db('visit_alarms').delete();
    await api.db('outbox').delete();
  });
}

/** The address behind an e-mail's button. */
export const linkOf = ({ text }) => new URL(text.match(/https?:\/\/\S+/g).at(-1));
