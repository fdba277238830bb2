import { expect, test } from 'vitest';
import type { Call } from './call';
import * as contract from './index';

const CALLS = Object.entries<unknown>(contract).filter(
  (entry): entry is [string, Call] => entry[1] instanceof Object && 'method' in entry[1],
);

function namesOf(isChosen: (call: Call) => unknown): string[] {
  return CALLS.filter(([, call]) => isChosen(call))
    .map(([name]) => name)
    .sort();
}

test('every call says either what it reads or what it changes', () => {
  expect(namesOf(({ reads, changes }) => Boolean(reads) === Boolean(changes))).toEqual([]);
});

test('only calls that touch nothing which a page shows name no subject', () => {
  expect(namesOf(({ reads, changes }) => (reads ?? changes)?.length === 0)).toEqual([
    'makeSecondFactorKey',
    'openUnsubscribePage',
    'requestPasswordReset',
    'requestVerification',
    'startGoogleSignIn',
  ]);
});
