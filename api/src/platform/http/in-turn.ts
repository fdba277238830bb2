import { ApiError, type Call } from '@nikhaar/contract';
import { type Share, sharesOf, withShares } from '../db/shares';
import type { Route, Scope, Viewer } from './handle';

// Of a pool of ten. Reads are apart from writes, so a salon whose writes wait for a lock still shows its pages.
const AT_ONCE = { reads: 3, writes: 2, 'lengthy reads': 1 };
const ALL_LENGTHY_READS: Share = { name: 'lengthy reads of everybody', size: 3 };
const SALON_IN_PATH = /\/(salons|favorites)\/:id/;

interface Input extends Scope {
  user: Viewer | undefined;
  params?: { id?: number };
  query?: { salon_id?: number };
  body?: { salon_id?: number };
}

function sharesOfCall(
  { method, path, lengthy, upload }: Call,
  { user, params, query, body }: Input,
): Share[] {
  // An upload spends its time on its file, and `transact` bounds what it stores.
  if (upload) return [];
  const salonId = SALON_IN_PATH.test(path) ? params?.id : (body?.salon_id ?? query?.salon_id);
  const kind = lengthy ? 'lengthy reads' : method === 'GET' ? 'reads' : 'writes';
  const own = sharesOf(kind, AT_ONCE[kind], { userId: user?.id, salonId });
  return lengthy ? [...own, ALL_LENGTHY_READS] : own;
}

/** Runs a call's handler within the shares of its user and of the salon that it names. */
export function inTurn({ call, handler }: Route, input: Input): Promise<unknown> {
  return withShares(input.db, sharesOfCall(call, input), () => {
    // Somebody who reloads a slow page leaves calls behind that nobody will read.
    if (call.method === 'GET' && !input.ctx.writable)
      throw new ApiError(499, { code: 'caller_left', message: 'The caller left first' });
    return handler(input);
  });
}
