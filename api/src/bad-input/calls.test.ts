import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { ROUTES } from '../routes';
import { CALLS, callNameOf, TABLE } from '../testing/call-table';
import { fieldsOf, inputSchemaOf } from '../testing/input-fields';
import { openMarketplace } from '../testing/marketplace';
import { allowedValues, WRONG_VALUES, wrongValue } from '../testing/odd-values';
import { takeSnapshot } from '../testing/snapshot';
import { useTestApi } from '../testing/test-api';

/** `THOROUGH=1` sends every wrong value to every field, which takes some minutes. */
const THOROUGH = Boolean(process.env.THOROUGH);

const api = useTestApi();
const fixtures = {};

beforeAll(async () => {
  const marketplace = await openMarketplace(api);
  const { salon, service, member, client, visit } = marketplace;
  const ids = { salon_id: salon.id, client_id: client.id, appointment_id: visit.id };
  for (const ending of ['id', 'ids'])
    Object.assign(ids, { [`service_${ending}`]: service.id, [`staff_${ending}`]: member.id });
  Object.assign(fixtures, { marketplace, ids, restore: await takeSnapshot(api.db) });
});

/** A call with a valid input, by somebody who may make it. */
function caseOf(call) {
  const [people, inputFor] = TABLE[Object.keys(TABLE).find((row) => CALLS[callNameOf(row)] === call)];
  const { marketplace } = fixtures;
  const { cookie } = marketplace.people[people[0] ?? 'visitor'];
  return { call, cookie, schema: inputSchemaOf(call), input: inputFor?.(marketplace) ?? {} };
}

const textOf = (value) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
const escaped = (value) => encodeURIComponent(textOf(value).toWellFormed());
const entriesOf = (part) => Object.entries(part ?? {}).filter(([, value]) => value !== undefined);

function contentOf(call, { body, file }) {
  const json = call.body && JSON.stringify(body === undefined ? {} : body);
  if (!call.upload) return { body: json, headers: { 'Content-Type': 'application/json' } };
  const form = new FormData();
  form.set(call.upload.field, file);
  if (json) form.set('options', json);
  return { body: form };
}

/** Sends the input as it is, and expects no fault. Returns the status. */
async function send({ call, cookie }, input, { suffix = '', content = contentOf(call, input) } = {}) {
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
  const response = await fetch(`${api.url}${path}?${query.join('&')}`, {
    method: call.method,
    headers: { ...Object.fromEntries(headers), ...content.headers, Cookie: cookie },
    body: content.body,
    redirect: 'manual',
  });
  await response.arrayBuffer();
  expect(response.status, `${call.path} ${suffix} ${JSON.stringify(input).slice(0, 600)}`).toBeLessThan(500);
  return response.status;
}

afterEach(() => fixtures.restore());

const ENDS_THINGS = /logout|login|password|close|suspension|status|undo|approval/;

/** Like `send`, and takes back what would turn the next input away. That is slow, and a plain edit can stay. */
async function probe(example, input, options) {
  const status = await send(example, input, options);
  const { method, path } = example.call;
  const canStay = method === 'GET' || (method === 'PUT' && !ENDS_THINGS.test(path));
  if (status < 300 && !canStay) await fixtures.restore();
  return status;
}

/** A copy of the input with one field set. What leads to that field is filled in with ordinary values. */
function withValue(fields, holder, { path, value }, depth = 0) {
  if (depth === path.length) return value;
  const here = path.slice(0, depth).join();
  const { schema } = fields.find((field) => field.path.join() === here);
  const whole =
    holder && typeof holder === 'object' ? holder : allowedValues(schema, path[depth - 1], fixtures.ids)[0];
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[path[depth]] = withValue(fields, copy[path[depth]], { path, value }, depth + 1);
  return copy;
}

/** The weekdays are alike, so the one that has the visits stands for all. */
const isWorthTrying = ({ path }) => path.length > 1 && !path.some((key) => /^(?!wednes)[a-z]+day$/.test(key));
const edgesOf = ({ path, schema }) =>
  allowedValues(
    schema,
    path.findLast((key) => key !== 0),
    fixtures.ids,
  ).map((value) => ({ path, value }));

const JSON_TYPE = { 'Content-Type': 'application/json' };
const MULTIPART = { 'Content-Type': 'multipart/form-data; boundary=x' };
const MALFORMED = [
  ...['', '{"a":', 'null', '"text"', '[]', '{"__proto__":{"role":"admin"}}'].map((body) => ({
    body,
    headers: JSON_TYPE,
  })),
  { body: `{"name":${'['.repeat(40_000)}${']'.repeat(40_000)}}`, headers: JSON_TYPE },
  { body: Buffer.from([0xff, 0xfe, 0, 0x7b]), headers: JSON_TYPE },
  { body: '{}', headers: { 'Content-Type': 'application/json; charset=unknown' } },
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

const EVERY_CALL = ROUTES.map(({ call }) => [`${call.method} ${call.path}`, call]);

test.each(EVERY_CALL)('%s answers bad input without a fault', { timeout: 600_000 }, async (_, call) => {
  const example = caseOf(call);
  const all = fieldsOf(example.schema);
  const fields = all.filter(isWorthTrying);
  const changed = (changes) =>
    changes.reduce((input, change) => withValue(all, input, change), example.input);

  // Otherwise all that follows could be stopped at the door, and prove nothing.
  expect([401, 403]).not.toContain(await probe(example, example.input));
  if (call.params || call.query) await probe(example, example.input, { suffix: '%E0%A4%00%' });
  if (call.body || call.upload)
    for (const content of MALFORMED) await probe(example, example.input, { content });
  if (fields.length === 0) return;

  const edges = fields.flatMap(edgesOf);
  const wrong = THOROUGH ? fields.flatMap(({ path }) => WRONG_VALUES.map((value) => ({ path, value }))) : [];
  for (const change of [...edges, ...wrong]) await probe(example, changed([change]));

  const wrongField = fc.record({
    path: fc.constantFrom(...fields.map(({ path }) => path)),
    value: wrongValue,
  });
  const changes = fc.array(fc.oneof(wrongField, fc.constantFrom(...edges)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(changes, async (each) => void (await probe(example, changed(each)))),
    { seed: 2030 + call.path.length, numRuns: fields.length * (THOROUGH ? 20 : 3), endOnFailure: true },
  );
});

test('whatever odd text is accepted can be read back through every call', async () => {
  const examples = ROUTES.map(({ call }) => caseOf(call));
  let stored = 0;
  for (const example of examples.filter(({ call }) => call.body && !ENDS_THINGS.test(call.path))) {
    const fields = fieldsOf(example.schema);
    let kept = example.input;
    for (const field of fields.filter(
      ({ path, schema }) => path.length === 2 && path[0] === 'body' && schema.maxLength,
    )) {
      const odd = withValue(fields, kept, edgesOf(field)[1]);
      if ((await send(example, odd)) >= 300) continue;
      kept = odd;
      stored++;
    }
  }
  expect(stored).toBeGreaterThan(20);
  for (const example of examples.filter(({ call }) => call.method === 'GET'))
    await send(example, example.input);
});
