import { createHmac, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onLoopback } from './on-loopback';

const LINK_FIELDS = [
  ...['amount', 'currency', 'description', 'reference_id', 'expire_by', 'customer', 'notify', 'notes'],
  ...['callback_url', 'callback_method', 'accept_partial', 'reminder_enable'],
];

const newId = (kind) => `${kind}_${randomBytes(7).toString('hex')}`;
export const signed = (content, secret) => createHmac('sha256', secret).update(content).digest('hex');
const refusal = (description, status = 400) => [
  status,
  { error: { code: 'BAD_REQUEST_ERROR', description } },
];

/**
 * Stands in for Razorpay's payment links and refunds, as its documentation describes them. Webhooks wait in each
 * account's `events` until a test delivers them, as often and in whatever order it likes.
 */
export async function startRazorpay(clock) {
  const accounts = [];
  const seconds = () => Math.floor(clock() / 1000);

  function announce(account, event, entities) {
    const payload = Object.fromEntries(Object.entries(entities).map(([name, entity]) => [name, { entity }]));
    const envelope = {
      entity: 'event',
      account_id: account.id,
      event,
      contains: Object.keys(entities),
      payload,
    };
    // Laid out unlike `JSON.stringify`, so that only the raw body matches its signature.
    const body = JSON.stringify({ ...envelope, created_at: seconds() }, null, 1).replaceAll('/', '\\/');
    account.events.push({ id: newId('evt'), event, body });
  }

  function current(account, link) {
    if (link.status === 'created' && link.expire_by <= seconds()) {
      link.status = 'expired';
      announce(account, 'payment_link.expired', { payment_link: link });
    }
    return link;
  }

  /** Returns the address to which the browser is sent back. */
  function pay(account, link, method = 'upi') {
    if (current(account, link).status !== 'created') throw new Error(`A ${link.status} link cannot be paid`);
    const payment = {
      id: newId('pay'),
      amount: link.amount,
      currency: 'INR',
      status: 'captured',
      method,
      notes: [],
    };
    const payments = [{ payment_id: payment.id, amount: link.amount, method, status: 'captured' }];
    Object.assign(link, { status: 'paid', amount_paid: link.amount, payments });
    account.payments.push(payment);
    announce(account, 'payment.captured', { payment });
    announce(account, 'payment_link.paid', { payment_link: link, order: { id: newId('order') }, payment });
    const query = {
      razorpay_payment_id: payment.id,
      razorpay_payment_link_id: link.id,
      razorpay_payment_link_reference_id: link.reference_id,
      razorpay_payment_link_status: 'paid',
      razorpay_signature: signed(
        [link.id, link.reference_id, 'paid', payment.id].join('|'),
        account.keys.key_secret,
      ),
    };
    return `${link.callback_url}?${new URLSearchParams(query)}`;
  }

  function createLink(account, body) {
    const extra = Object.keys(body).find((field) => !LINK_FIELDS.includes(field));
    if (extra) return refusal(`${extra} is/are not required and should not be sent`);
    if (!Number.isInteger(body.amount) || body.amount < 100)
      return refusal('The amount must be at least INR 1.00');
    if (body.expire_by < seconds() + 15 * 60)
      return refusal('expire_by must be at least 15 minutes in future');
    if (
      body.reference_id.length > 40 ||
      account.links.some((each) => each.reference_id === body.reference_id)
    ) {
      return refusal('reference_id is too long or already exists');
    }
    const id = newId('plink');
    const link = {
      ...body,
      id,
      short_url: `${origin}/i/${id}`,
      status: 'created',
      amount_paid: 0,
      payments: null,
    };
    account.links.push(link);
    return [200, link];
  }

  function cancelLink(account, link) {
    if (account.paysBeforeCancel && link.status === 'created') pay(account, link);
    if (link.status !== 'created') return refusal('Payment link cannot be cancelled');
    link.status = 'cancelled';
    announce(account, 'payment_link.cancelled', { payment_link: link });
    return [200, link];
  }

  function createRefund(account, payment_id, body, key) {
    const payment = account.payments.find(({ id }) => id === payment_id);
    if (!payment) return refusal(`${payment_id} is not a valid id`);
    if (key && !/^[\w-]{10,}$/.test(key))
      return refusal('The idempotency key must be at least 10 characters long');
    const earlier = key && account.refundKeys.get(key);
    if (earlier) {
      return earlier.sent === JSON.stringify(body)
        ? [200, earlier.refund]
        : refusal('Different request with the same idempotency key has already been processed');
    }
    const standing = account.refunds.filter(
      (each) => each.payment_id === payment_id && each.status !== 'failed',
    );
    const left = standing.reduce((rest, { amount }) => rest - amount, payment.amount);
    if (left === 0) return refusal('The payment has been fully refunded already');
    if (body.amount > left) return refusal('The refund amount provided is greater than amount captured');
    const refund = { id: newId('rfnd'), amount: left, receipt: null, ...body, payment_id, status: 'pending' };
    account.refunds.push(refund);
    account.refundKeys.set(key, { refund, sent: JSON.stringify(body) });
    announce(account, 'refund.created', { refund, payment });
    return [200, refund];
  }

  function answer(account, { method, url, headers }, body) {
    const { pathname, searchParams } = new URL(url, origin);
    const [, , kind, id, action] = pathname.split('/');
    if (kind === 'payments' && action === 'refund' && method === 'POST') {
      return createRefund(account, id, body, headers['x-refund-idempotency']);
    }
    const links = account.links.map((link) => current(account, link));
    if (kind === 'payment_links' && !id) {
      if (method === 'POST') return createLink(account, body);
      return [
        200,
        { payment_links: links.filter((link) => link.reference_id === searchParams.get('reference_id')) },
      ];
    }
    const found = { payment_links: links, refunds: account.refunds }[kind]?.find((each) => each.id === id);
    if (!found) return refusal('The id provided does not exist');
    return action === 'cancel' ? cancelLink(account, found) : [200, found];
  }

  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || '{}');
    const given = Buffer.from(request.headers.authorization?.slice(6) ?? '', 'base64').toString();
    const account = accounts.find(({ keys }) => given === `${keys.key_id}:${keys.key_secret}`);
    if (account?.isDown) return response.writeHead(503).end('Service Unavailable');
    const [status, result] = account ? answer(account, request, body) : refusal('Authentication failed', 401);
    if (account?.losesNextReply && request.method === 'POST') {
      account.losesNextReply = false;
      return request.socket.destroy();
    }
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(result));
  });
  const origin = `http://${await onLoopback(server)}`;

  return {
    url: `${origin}/v1`,
    close() {
      server.closeAllConnections();
      server.close();
    },

    /** A merchant. Set `isDown`, `losesNextReply` or `paysBeforeCancel` on it to bring that about. */
    openAccount() {
      const account = {
        id: newId('acc'),
        keys: { key_id: newId('rzp_test'), key_secret: newId('secret'), webhook_secret: newId('hook') },
        ...{ links: [], payments: [], refunds: [], events: [], refundKeys: new Map() },
        pay: (method) => pay(account, account.links.at(-1), method),
        finishRefund(status) {
          const refund = Object.assign(account.refunds.at(-1), { status });
          announce(account, `refund.${status}`, { refund });
        },
        /** Posts one event to a webhook's address, and gives the status of the answer. */
        async deliver(address, { id, body }, secret = account.keys.webhook_secret) {
          const headers = { 'X-Razorpay-Signature': signed(body, secret), 'X-Razorpay-Event-Id': id };
          const init = { method: 'POST', headers: { ...headers, 'Content-Type': 'application/json' }, body };
          return (await fetch(address, init)).status;
        },
      };
      accounts.push(account);
      return account;
    },
  };
}
