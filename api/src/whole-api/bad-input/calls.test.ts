import fc from 'fast-check';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { ROUTES } from '../../routes';
import { CALLS, callNameOf, TABLE } from '../../testing/call-table';
import { testOnce } from '../../testing/database';
import { useRazorpay } from '../../testing/deposits';
import { fieldsOf, inputSchemaOf } from '../../testing/input-fields';
import { openMarketplace } from '../../testing/marketplace';
import { allowedValues, ODD_VALUES, oddValue } from '../../testing/odd-values';
import { MALFORMED_BODIES, ODD_BODIES, sendRaw } from '../../testing/raw-requests';
import { takeSnapshot } from '../../testing/snapshot';
import { useTestApi } from '../../testing/test-api';
import { namesRecord, valuesToRefuse } from '../../testing/wrong-values';

/** `THOROUGH=1` sends every odd value to every field, which takes some minutes. */
const THOROUGH = Boolean(process.env.THOROUGH);

/** Each database gets the half that it decides: MySQL the values at a column's limits, the embedded one the rest. */
const TRIES = { edges: THOROUGH || Boolean(inject('mysqlUrl')), mixtures: THOROUGH || !inject('mysqlUrl') };

const api = useTestApi();
useRazorpay(api);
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
function caseOf(call, turn = 0) {
  const [people, inputFor] = TABLE[Object.keys(TABLE).find((row) => CALLS[callNameOf(row)] === call)];
  const { marketplace } = fixtures;
  const { cookie } =
    marketplace.people[people.at(turn) ?? (call.access === 'public' ? 'visitor' : 'customer')];
  return { call, cookie, schema: inputSchemaOf(call), input: inputFor?.(marketplace) ?? {} };
}

/** Sends the input as it is, and expects no fault. */
async function send(example, input, options) {
  const answer = await sendRaw(api.url, example, input, options);
  const sent = `${example.call.path} ${options?.suffix ?? ''} ${JSON.stringify(input).slice(0, 600)}`;
  expect(answer.status, sent).toBeLessThan(500);
  return answer;
}

const ENDS_THINGS = /logout|login|password|second-factor|close|suspension|status|undo|approval/;

/** Like `send`, and takes back what would turn the next input away. That is slow, and a plain edit can stay. */
async function probe(example, input, options) {
  const { status } = await send(example, input, options);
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

/** Every call refuses this id, except the one that makes sure that a salon is not a favourite. */
const NO_RECORD = 2 ** 31 - 1;

const isRequired = (fields, path) =>
  path[0] === 'body' &&
  fields.some(
    ({ path: outer, schema }) =>
      outer.join() === path.slice(0, -1).join() && schema.required?.includes(path.at(-1)),
  );

/** A path's parameter names a record, so a wrong one may be "not found". Any other field is named in a 400. */
function isRefused([part, ...keys], { status, body }) {
  if (part === 'params' && status === 404) return true;
  return (
    status === 400 &&
    Object.keys(body.errors ?? {}).some((name) => `${name}.`.startsWith(`${keys.join('.')}.`))
  );
}

/** Sends each field its wrong values, and describes every answer that is not the refusal that it should be. */
async function wronglyAnswered(example, all) {
  const found = [];
  async function check(path, value, isRight) {
    const answer = await send(example, withValue(all, example.input, { path, value }));
    if (isRight(answer)) return;
    const said = JSON.stringify(answer.body).slice(0, 150);
    found.push(`${path.join('.')} = ${JSON.stringify(value)?.slice(0, 40)}: ${answer.status} ${said}`);
  }

  for (const field of all.filter(isWorthTrying)) {
    const { path } = field;
    const forms = all.filter((each) => each.path.join() === path.join()).map(({ schema }) => schema);
    if (forms[0] !== field.schema) continue;
    for (const value of valuesToRefuse(path, forms))
      await check(path, value, (answer) => isRefused(path, answer));
    if (namesRecord(field) && example.call !== CALLS.removeFavourite)
      await check(path, NO_RECORD, ({ status }) => [400, 403, 404].includes(status));
    if (isRequired(all, path)) await check(path, undefined, (answer) => isRefused(path, answer));
  }
  return found;
}

/** One reader serves every call, so each call takes a quarter of the bodies. */
function shareOf(bodies, call) {
  const turn = ROUTES.findIndex((route) => route.call === call);
  return bodies.filter((_, index) => THOROUGH || index % 4 === turn % 4);
}

const EVERY_CALL = ROUTES.map(({ call }) => [`${call.method} ${call.path}`, call]);

const WITH_INPUT = EVERY_CALL.filter(([, call]) =>
  ['params', 'query', 'headers', 'body', 'upload'].some((part) => call[part]),
);

testOnce.each(WITH_INPUT)('%s refuses a wrong value, names its field and stores nothing', async (_, call) => {
  // A call's last person is the salon's, if it has one, for whom no field is ignored.
  const example = caseOf(call, -1);
  const found = await wronglyAnswered(example, fieldsOf(example.schema));

  for (const content of call.body || call.upload ? shareOf(MALFORMED_BODIES, call) : []) {
    const { status, body } = await send(example, example.input, { content });
    if (![400, 413].includes(status) || !body.errors)
      found.push(`${String(content.body).slice(0, 40)}: ${status}`);
  }
  expect({ found, changedTables: await fixtures.restore() }).toEqual({ found: [], changedTables: [] });
});

test.each(EVERY_CALL)('%s answers odd input without a fault', { timeout: 600_000 }, async (_, call) => {
  const example = caseOf(call);
  if (call.method !== 'GET') onTestFinished(fixtures.restore);
  const all = fieldsOf(example.schema);
  const fields = all.filter(isWorthTrying);
  const changed = (changes) =>
    changes.reduce((input, change) => withValue(all, input, change), example.input);

  // Otherwise all that is sent to this call could be stopped at the door, and prove nothing.
  expect([401, 403]).not.toContain(await probe(example, example.input));
  if (call.params || call.query) await probe(example, example.input, { suffix: '%E0%A4%00%' });
  if (call.body && TRIES.mixtures)
    for (const content of shareOf(ODD_BODIES, call)) await probe(example, example.input, { content });
  if (fields.length === 0) return;

  const edges = fields.flatMap(edgesOf);
  const odd = THOROUGH ? fields.flatMap(({ path }) => ODD_VALUES.map((value) => ({ path, value }))) : [];
  for (const change of TRIES.edges ? [...edges, ...odd] : []) await probe(example, changed([change]));
  if (!TRIES.mixtures) return;

  const oddField = fc.record({
    path: fc.constantFrom(...fields.map(({ path }) => path)),
    value: oddValue,
  });
  const changes = fc.array(fc.oneof(oddField, fc.constantFrom(...edges)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(changes, async (each) => void (await probe(example, changed(each)))),
    { seed: 2030 + call.path.length, numRuns: fields.length * (THOROUGH ? 20 : 1), endOnFailure: true },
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
      if ((await send(example, odd)).status >= 300) continue;
      kept = odd;
      stored++;
    }
  }
  expect(stored).toBeGreaterThan(20);
  for (const example of examples.filter(({ call }) => call.method === 'GET'))
    await send(example, example.input);
});
