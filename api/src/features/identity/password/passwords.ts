import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { invalid } from '../../../platform/http/refusals';

// The least that OWASP recommends. The library's default algorithm is Argon2id.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

const COMMON_COUNT = 10_000;
const COMMON_IN_INDIA = [
  'india123',
  'india@123',
  'pass@123',
  'password@123',
  'admin@123',
  'abcd@1234',
  'welcome@123',
];

let common: Promise<Set<string>> | undefined;
let decoy: Promise<string> | undefined;

async function loadCommon(): Promise<Set<string>> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return new Set([...dictionary.passwords.slice(0, COMMON_COUNT), ...COMMON_IN_INDIA]);
}

export async function refuseCommonPassword(password: string): Promise<void> {
  common ??= loadCommon();
  const normalised = password.normalize('NFKC');
  if ((await common).has(normalised.toLowerCase()) || new Set(normalised).size === 1) {
    throw invalid('password', 'That password is too common. Please choose another');
  }
}

// Keyboards differ in how they compose the same letter, so passwords are normalised first.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

/** Takes as long without a stored hash as with one, so that timing does not tell which accounts exist. */
export async function isRightPassword(password: string, stored: string | null | undefined): Promise<boolean> {
  decoy ??= hashPassword(randomUUID());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}
