import { beforeAll, expect, test } from 'vitest';
import {
  ADMIN,
  BOTH_SIDES,
  CALLS,
  CUSTOMER,
  callNameOf,
  EVERYONE,
  OWNER,
  PREVIEWERS,
  SALON,
  TABLE,
} from '../testing/call-table';
import { useRazorpay } from '../testing/deposits';
import { openMarketplace, PRIVATE } from '../testing/marketplace';
import { rawAnswer } from '../testing/raw-answer';
import { takeSnapshot } from '../testing/snapshot';
import { useTestApi } from '../testing/test-api';

/** Who may ever find each piece of private text in an answer. */
const READERS = {
  email: [...BOTH_SIDES, ...ADMIN],
  phone: [...BOTH_SIDES, ...ADMIN],
  username: [...CUSTOMER, ...ADMIN],
  visitNote: [...BOTH_SIDES, 'stylist'],
  clientNote: [...SALON, 'stylist'],
  blockNote: [...SALON, 'stylist'],
  leaveNote: [...SALON, 'stylist'],
  reportReason: [...OWNER, ...ADMIN],
  salary: OWNER,
  commission: OWNER,
  totpKey: [],
  unlistedName: PREVIEWERS,
};

const api = useTestApi({ RATE_LIMITS: 'off' });
useRazorpay(api);
const fixtures = {};

beforeAll(async () => {
  fixtures.marketplace = await openMarketplace(api);
  fixtures.restore = await takeSnapshot(api.db);
});

const attempt = (person, call, input) => rawAnswer(api, fixtures.marketplace.people[person], call, input);

/** The private text in an answer. Spaces are ignored, since a phone number is also shown in groups. */
function privateTextIn({ text }) {
  const squeeze = (words) => words.replaceAll(' ', '');
  return Object.keys(PRIVATE).filter((name) => squeeze(text).includes(squeeze(PRIVATE[name])));
}

test('every call in the contract has a row', () => {
  const named = Object.keys(TABLE).map(callNameOf);
  expect(Object.keys(CALLS).filter((name) => !named.includes(name))).toEqual([]);
});

test.each(Object.keys(TABLE))('%s', async (row) => {
  const { marketplace, restore } = fixtures;
  const [allowed, inputFor] = TABLE[row];
  const call = CALLS[callNameOf(row)];
  const input = inputFor?.(marketplace);
  const isPublic = call.access === 'public';
  const writes = call.method !== 'GET';

  for (const person of EVERYONE.filter((each) => !allowed.includes(each))) {
    const answer = await attempt(person, call, input);
    const refusals = person === 'visitor' ? [401, ...(isPublic ? [404] : [])] : [403, 404];
    expect.soft(refusals, `${person} got ${answer.text}`).toContain(answer.status);
    expect.soft(privateTextIn(answer), `the refusal of ${person}`).toEqual([]);
    expect.soft(answer.text, `the refusal of ${person}`).not.toMatch(/Zoya|Gulmohar|Meher/);
  }
  if (writes) expect.soft(await restore(), 'tables changed by refused calls').toEqual([]);

  for (const person of allowed) {
    const answer = await attempt(person, call, input);
    const mayRead = (name) => READERS[name].includes(person) && (!isPublic || name === 'unlistedName');
    expect.soft(answer.status, `${person} got ${answer.text}`).toBeLessThan(call.redirects ? 400 : 300);
    expect
      .soft(
        privateTextIn(answer).filter((name) => !mayRead(name)),
        `the answer to ${person}`,
      )
      .toEqual([]);
    expect.soft(answer.text, `the answer to ${person}`).not.toContain('$argon2');
    if (writes) await restore();
  }
});
