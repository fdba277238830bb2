// A request that comes again with its `Idempotency-Key` makes nothing, and is answered with what the first made.
import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Call } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isDuplicate } from '../db/dialect';
import { hashOf } from '../hash';
import { sessionTokenOf } from './cookies';
import type { NamedFile, Scope } from './handle';
import { conflict } from './refusals';

export interface RequestKey {
  /** The call's path, with `:id` left in. */
  path: string;
  /** Of the key, its sender and the id in the path. */
  key_hash: string;
  request_hash: string;
}

export interface KeyedInput {
  params?: { id?: number };
  headers?: { 'idempotency-key'?: string };
  body?: object;
  file?: NamedFile;
}

/** Parsing has put the fields in a fixed order, so equal requests have equal hashes. */
function requestHashOf({ retry }: Call, { body = {}, file }: KeyedInput): string {
  const compared = Object.entries(body).filter(([field]) => !retry?.ignores?.includes(field));
  return createHash('sha256')
    .update(JSON.stringify(Object.fromEntries(compared)))
    .update(file?.content ?? '')
    .digest('hex');
}

export function requestKeyOf(call: Call, input: KeyedInput, userId?: number): RequestKey | undefined {
  const key = input.headers?.['idempotency-key'];
  if (!key) return undefined;
  const request_hash = requestHashOf(call, input);
  // Visitors have no id to keep their keys apart, so what they sent does that.
  const sender = call.retry?.byAnyLogin ? '' : (userId ?? request_hash);
  return { path: call.path, key_hash: hashOf(`${sender} ${input.params?.id ?? ''} ${key}`), request_hash };
}

/** Says whether the key was new. A second request with it waits here until the first commits or rolls back. */
function claim(trx: Knex, key: RequestKey): Promise<boolean> {
  return trx('request_keys')
    .insert(key)
    .then(
      () => true,
      (error: unknown) => (isDuplicate(error) ? false : Promise.reject(error)),
    );
}

/**
 * Runs `create`, unless an earlier request had the same key: then `find` gets the id of what that one made.
 * The key is stored in the record's own transaction, so a refusal or a crash never uses it up. The caller has
 * checked the user's rights, and leaves every rule that the first request may have changed to `create`.
 */
export async function once<Made extends { id: number }>(
  trx: Knex,
  key: RequestKey | undefined,
  create: () => PromiseLike<Made>,
  find: (id: number) => PromiseLike<Made | undefined>,
): Promise<Made> {
  if (!key) return create();
  const row = trx('request_keys').where({ path: key.path, key_hash: key.key_hash });
  if (await claim(trx, key)) {
    const made = await create();
    await row.update({ record_id: made.id });
    return made;
  }

  const earlier = await row.first();
  if (earlier.request_hash !== key.request_hash) {
    const message = 'An earlier try was already saved, with other details. Check it before you add another.';
    throw conflict('idempotency_key_reused', message);
  }
  const made = await find(earlier.record_id);
  if (!made) throw conflict('idempotency_key_reused', 'This was already saved, and has since been removed.');
  return made;
}

/** Like `once`, for a change that makes no record of its own to answer with. */
export async function onlyOnce(
  trx: Knex,
  key: RequestKey | undefined,
  change: () => Promise<unknown>,
): Promise<void> {
  const nothing = { id: 0 };
  await once(
    trx,
    key,
    () => change().then(() => nothing),
    async () => nothing,
  );
}

/**
 * The secret of a new link. Only its hash is stored, so a retry has to arrive at it again, from the key and the
 * session's own secret. A retry from another session gets another, which the caller stores in place of the first.
 */
export function linkTokenOf({ ctx, requestKey }: Pick<Scope, 'ctx' | 'requestKey'>): string {
  const session = sessionTokenOf(ctx);
  const bytes =
    requestKey && session
      ? createHmac('sha256', session).update(`${requestKey.path} ${requestKey.key_hash}`).digest()
      : randomBytes(24);
  return bytes.toString('hex', 0, 24);
}
