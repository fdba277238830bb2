import * as contract from '@nikhaar/contract';
import { Validator } from '@seriousme/openapi-schema-validator';
import { beforeAll, expect, test } from 'vitest';
import { ROUTES } from '../../routes';
import { ok } from '../../testing/caller';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();
let document = { paths: {} };

beforeAll(async () => {
  document = await ok(api.visitor().get('/api/openapi.json'));
});

const bodyOf = (operation) => operation.requestBody?.content['application/json']?.schema;
const parameterOf = (path, name) => document.paths[path].get.parameters.find((each) => each.name === name);
const operations = () =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.values(methods).map((each) => ({ path, ...each })),
  );

test('every call in the contract has exactly one route', () => {
  const nameOf = ({ method, path }) => `${method} ${path}`;
  const calls = Object.values(contract).filter((value) => value?.method && value.path);
  expect(ROUTES.map(({ call }) => nameOf(call)).sort()).toEqual([...new Set(calls.map(nameOf))].sort());
});

test('the description is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(document)).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('a generated client gets a name for every call, and every parameter of its path', () => {
  expect(new Set(operations().flatMap(({ operationId }) => operationId ?? [])).size).toBe(ROUTES.length);
  for (const { path, parameters } of operations()) {
    const declared = parameters.filter((each) => each.in === 'path').map(({ name }) => `{${name}}`);
    expect(declared.sort(), path).toEqual((path.match(/{\w+}/g) ?? []).sort());
  }
});

test('every input shows its type', () => {
  const untyped = operations().flatMap((operation) =>
    [
      ...operation.parameters.map(({ name, schema }) => [name, schema]),
      ...Object.entries(bodyOf(operation)?.properties ?? {}),
    ]
      .filter(([, schema]) => !(schema.type ?? schema.anyOf))
      .map(([name]) => `${operation.path} ${name}`),
  );
  expect(untyped).toEqual([]);
});

test('inputs show whether they are required, their defaults and how lists are written', () => {
  const booking = bodyOf(document.paths['/api/appointments'].post);
  expect(booking.required).toEqual(['salon_id', 'date']);
  expect(booking.properties.date).toMatchObject({ type: 'string', format: 'date-time' });
  expect(bodyOf(document.paths['/api/salons/{id}'].put).required).toBeUndefined();
  expect(parameterOf('/api/salons', 'per_page').schema).toMatchObject({
    type: 'integer',
    default: 24,
    maximum: 100,
  });

  const availability = '/api/salons/{id}/availability';
  expect(parameterOf(availability, 'date').required).toBe(true);
  expect(parameterOf(availability, 'service_id')).toMatchObject({
    explode: false,
    schema: { type: 'array' },
  });
  expect(JSON.stringify(parameterOf(availability, 'staff_id').schema)).toContain('"any"');
});
