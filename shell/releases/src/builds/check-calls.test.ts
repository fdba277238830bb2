import { expect, test } from 'vitest';
import { callProblems } from './check-calls';

const LIVE = { 'GET /api/salons/{id}': ['answer.name'], 'GET /api/salons/cities': [] };

test.each([
  ['GET /api/salons/{id}', ['answer.name'], 0],
  ['GET /api/salons/{salon}', ['answer.name'], 0],
  ['ANY /api/salons/7', [], 0],
  ['ANY /api/{id}/cities', [], 0],
  ['GET /api/salons/{id}', ['answer.motto'], 1],
  ['PUT /api/salons/{id}', [], 1],
  ['GET /api/salons/trending', [], 1],
  ['GET /api/salons/{id}/offers', [], 1],
])('%s with %j has %i problems', (call, fields, count) => {
  expect(callProblems({ links: [], uses: { calls: { [call]: fields } } }, LIVE)).toHaveLength(count);
});
