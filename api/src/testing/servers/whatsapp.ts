// A stand-in for WhatsApp's Cloud API, written from Meta's documentation. It checks a request as Meta does, and
// reports by webhook only when a test tells it to, so that reports can repeat, come late or come out of order.
import { createHmac } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onLoopback } from './on-loopback';

const [TOKEN, NUMBER, ACCOUNT, SECRET] = ['test-token', '1001', '2002', 'test-app-secret'];

/** As the docs tell an operator to register them: the count of variables, and the buttons in order. */
const SHAPES = {
  nikhaar_confirmed: [2, 'url'],
  nikhaar_moved: [2, 'url'],
  nikhaar_cancelled: [2, 'url'],
  nikhaar_reminder: [2, 'quick_reply', 'url'],
  nikhaar_bill: [2, 'url'],
  nikhaar_deposit: [3, 'url'],
  nikhaar_offer: [3, 'url'],
  nikhaar_code: [1, 'url'],
};

const errorOf = (code) => ({ code, message: `(#${code})`, error_data: { details: `Details of ${code}` } });

function faultOf({ messaging_product, to, template }, unapproved) {
  if (messaging_product !== 'whatsapp' || !/^\+?\d{8,15}$/.test(to)) return 100;
  const { name, language, components } = template;
  if (!SHAPES[name] || unapproved.includes(`${name} ${language.code}`)) return 132001;
  const [{ parameters }, ...buttons] = components;
  const [count, ...kinds] = SHAPES[name];
  if (parameters.length !== count) return 132000;
  if (parameters.some(({ text }) => !text || /[\n\t]| {5}/.test(text))) return 132018;
  const sent = buttons.map(({ sub_type, index }) => `${index} ${sub_type}`);
  return String(sent) === String(kinds.map((kind, index) => `${index} ${kind}`)) ? undefined : 131008;
}

export async function startWhatsApp() {
  let count = 0;
  const meta = {
    /** Where the site listens. */
    site: '',
    accepted: [],
    /** Templates as `name language`. */
    unapproved: [],
    /** What the next requests meet: an error's code, `lose` for a lost reply, or a function to await before replying. */
    next: [],

    async post(value, { secret = SECRET, number = NUMBER } = {}) {
      const changes = [{ field: 'messages', value: { metadata: { phone_number_id: number }, ...value } }];
      // The spaces would be lost by anything that checked the signature on a parsed body.
      const body = JSON.stringify({ object: 'whatsapp_business_account', entry: [{ changes }] }, null, 1);
      const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
      const headers = { 'content-type': 'application/json', 'x-hub-signature-256': signature };
      return (await fetch(`${meta.site}/api/whatsapp/webhook`, { method: 'POST', headers, body })).status;
    },
    report({ id, biz_opaque_callback_data }, status, options) {
      const errors = status === 'failed' ? [errorOf(131026)] : undefined;
      return meta.post({ statuses: [{ id, status, biz_opaque_callback_data, errors }] }, options);
    },
    say: (phone, body, when) =>
      meta.post({
        messages: [{ from: phone.slice(1), timestamp: String(when / 1000), type: 'text', text: { body } }],
      }),
    /** WhatsApp's id for the person is not their number here, which the documentation allows. */
    tapConfirm({ id, template }) {
      const [button] = template.components[1].parameters;
      return meta.post({
        messages: [{ from: '5550001', timestamp: '1', type: 'button', context: { id }, button }],
      });
    },
  };

  async function answer(request) {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return { error: errorOf(190) };
    if (pathname === `/v24.0/${NUMBER}`) return { display_phone_number: '+91 90000 00001' };
    if (pathname === `/v24.0/${ACCOUNT}/message_templates`) {
      const data = Object.keys(SHAPES).flatMap((name) =>
        ['en', 'hi', 'mr'].map((language) => {
          return {
            name,
            language,
            status: meta.unapproved.includes(`${name} ${language}`) ? 'PENDING' : 'APPROVED',
          };
        }),
      );
      return { data };
    }
    if (pathname !== `/v24.0/${NUMBER}/messages`) return { error: errorOf(100) };

    const body = await json(request);
    const twist = meta.next.shift();
    const fault = typeof twist === 'number' ? twist : faultOf(body, meta.unapproved);
    if (fault) return { error: errorOf(fault) };
    const message = { ...body, id: `wamid.${++count}` };
    meta.accepted.push(message);
    if (typeof twist === 'function') await twist(message);
    return twist === 'lose' ? undefined : { messages: [{ id: message.id }] };
  }

  const server = createServer(async (request, response) => {
    const body = await answer(request);
    if (body) response.writeHead(body.error ? 400 : 200).end(JSON.stringify(body));
    else response.destroy();
  });
  const env = {
    WHATSAPP_URL: `http://${await onLoopback(server)}/v24.0`,
    WHATSAPP_TOKEN: TOKEN,
    WHATSAPP_PHONE_NUMBER_ID: NUMBER,
    WHATSAPP_ACCOUNT_ID: ACCOUNT,
    WHATSAPP_APP_SECRET: SECRET,
    WHATSAPP_VERIFY_TOKEN: 'test-verify-token',
  };
  return Object.assign(meta, { env, close: () => void server.close() });
}
