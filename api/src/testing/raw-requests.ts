import { once } from 'node:events';
import { request } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';

const textOf = (value) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
const escaped = (value) => encodeURIComponent(textOf(value).toWellFormed());
const entriesOf = (part) => Object.entries(part ?? {}).filter(([, value]) => value !== undefined);

const JSON_TYPE = { 'Content-Type': 'application/json' };
const MULTIPART = { 'Content-Type': 'multipart/form-data; boundary=x' };
const asJson = (body) => ({ body, headers: JSON_TYPE });

/** Bodies that a call may accept, when it needs no field and ignores the one given. */
export const ODD_BODIES = [
  '',
  '{"__proto__":{"role":"admin"}}',
  `{"name":${'['.repeat(40_000)}${']'.repeat(40_000)}}`,
]
  .map(asJson)
  .concat({ body: '{}', headers: { 'Content-Type': 'application/json; charset=unknown' } });

/** Bodies that no call may accept. */
export const MALFORMED_BODIES = [
  ...['{"a":', 'null', '"text"', '[]', Buffer.from([0xff, 0xfe, 0, 0x7b])].map(asJson),
  { body: '{}', headers: { ...JSON_TYPE, 'Content-Encoding': 'gzip' } },
  { body: '{}', headers: { ...JSON_TYPE, 'Content-Encoding': 'unknown' } },
  { body: gzipSync(`{"a":"${'x'.repeat(1e6)}"}`), headers: { ...JSON_TYPE, 'Content-Encoding': 'gzip' } },
  { body: 'a=1', headers: { 'Content-Type': ';;/' } },
  { body: 'a=1', headers: { 'Content-Type': 'multipart/form-data' } },
  {
    body: '--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\ncut off',
    headers: MULTIPART,
  },
  { body: '--x\r\n\r\n\r\n--x--\r\n', headers: MULTIPART },
];

async function contentOf(call, { body, file }) {
  const json = call.body && JSON.stringify(body === undefined ? {} : body);
  if (!call.upload) return asJson(json);
  const form = new FormData();
  form.set(call.upload.field, file);
  if (json) form.set('options', json);
  const { body: parts, headers } = new Response(form);
  return { body: await buffer(parts), headers: Object.fromEntries(headers) };
}

/** Sends a call's input as it is, however wrong. `suffix` is added, unescaped, to each value in the address. */
export async function sendRaw(url, { call, cookie }, input, { suffix = '', content } = {}) {
  const path = call.path.replace(/:(\w+)/g, (_, name) => escaped(input.params?.[name]) + suffix);
  const query = entriesOf(input.query).flatMap(([name, value]) =>
    [value]
      .flat()
      .slice(0, 50)
      .map((each) => `${name}=${escaped(each)}${suffix}`),
  );
  const headers = entriesOf(input.headers).map(([name, value]) => [
    name,
    textOf(value).replace(/[^ -~]/g, 'ÿ'),
  ]);
  const { body = '', headers: ofContent } = content ?? (await contentOf(call, input));
  // Thousands of these are sent, and `fetch` would take most of the time.
  const sent = request(`${url}${path}?${query.join('&')}`, {
    method: call.method,
    headers: {
      ...Object.fromEntries(headers),
      ...ofContent,
      'Content-Length': Buffer.byteLength(body),
      Cookie: cookie,
    },
  });
  const [response] = await once(sent.end(body), 'response');
  const answer = await text(response);
  const isRefusal = response.statusCode >= 400 && response.headers['content-type']?.includes('json');
  return { status: response.statusCode, body: isRefusal ? JSON.parse(answer) : {} };
}
