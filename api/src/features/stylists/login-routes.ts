import {
  acceptStylistLink,
  type CallOutput,
  DAY_MS,
  getStylistLink,
  INVITATION_DAYS,
  inviteStylist,
  isoOf,
  listStylistLogins,
  revokeStylistLogin,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { hashOf } from '../../platform/hash';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import { linkTokenOf, once } from '../../platform/http/request-key';
import { hasOnlyPhone, refuseIfClosed, UserRow } from '../identity';
import { changeSalon, findMember, salonFor } from '../salon';
import { findChair, presentWorkplace, StylistLoginRow, standingLogins } from './logins';

/** A spent link still answers to the account that accepted it, so that opening it twice is harmless. */
async function findLink(
  db: Knex,
  { params, user, now }: HandlerInput<typeof getStylistLink>,
): Promise<StylistLoginRow> {
  const link = await standingLogins(db).findOne({ token_hash: hashOf(params.token) });
  if (link && (link.user_id ? link.user_id === user.id : link.expires_at > now)) return link;
  throw notFound('Invitation');
}

function presentLink(link: StylistLoginRow): CallOutput<typeof getStylistLink> {
  return { ...presentWorkplace(link), accepted: link.user_id !== null };
}

async function replaceLink(
  trx: Knex,
  staff_id: number,
  token_hash: string,
  now: number,
): Promise<StylistLoginRow> {
  const { salon_id, name } = await findMember(trx, staff_id);
  const earlier = await StylistLoginRow.query(trx).findOne({ staff_id });
  if (earlier?.user_id && (await UserRow.query(trx).findOne({ id: earlier.user_id, closed_at: null }))) {
    throw conflict('already_used', `${name} has a login already. Remove it first.`);
  }
  await earlier?.$query(trx).delete();
  const expires_at = now + INVITATION_DAYS * DAY_MS;
  return StylistLoginRow.query(trx).insert({ salon_id, staff_id, token_hash, expires_at, created_at: now });
}

export const stylistLoginRoutes: Route[] = [
  handle(listStylistLogins, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const logins = await standingLogins(db).where('stylist_logins.salon_id', salon.id);
    const accounts = await UserRow.query(db)
      .findByIds(logins.flatMap(({ user_id }) => user_id ?? []))
      .whereNull('closed_at');
    return logins.flatMap(({ id, staff_id, user_id, expires_at }) => {
      const account = accounts.find((each) => each.id === user_id) ?? null;
      const isOpen = user_id === null && expires_at > now;
      return account || isOpen ? { id, staff_id, account, expires_at: isoOf(expires_at) } : [];
    });
  }),

  handle(inviteStylist, async ({ params, now, ...scope }) => {
    const { salon_id } = await findMember(scope.db, params.id);
    return changeSalon(scope, salon_id, async (trx) => {
      const token = linkTokenOf(scope);
      const token_hash = hashOf(token);
      const { id, expires_at } = await once(
        trx,
        scope.requestKey,
        () => replaceLink(trx, params.id, token_hash, now),
        (made) => StylistLoginRow.query(trx).patchAndFetchById(made, { token_hash }),
      );
      return { id, expires_at: isoOf(expires_at), token };
    });
  }),

  handle(revokeStylistLogin, async ({ params, ...scope }) => {
    const login = await StylistLoginRow.query(scope.db).findById(params.id);
    if (!login) throw notFound("Stylist's login");
    await changeSalon(scope, login.salon_id, async (trx) => login.$query(trx).delete());
  }),

  handle(getStylistLink, async (scope) => presentLink(await findLink(scope.db, scope))),

  handle(acceptStylistLink, async (scope) => {
    const { db, user, now } = scope;
    const { salon_id } = await findLink(db, scope);
    return transact(db, { salonId: salon_id, userId: user.id }, async (trx) => {
      await refuseIfClosed(trx, user);
      const link = await findLink(trx, scope);
      if (link.user_id) return presentLink(link);

      // A code no longer opens an account once it works at a salon.
      if (hasOnlyPhone(user))
        throw conflict('no_password', 'Set a password in your account first, then open this link again.');
      const held = await findChair(trx, salon_id, user);
      if (held) {
        const { staff_name } = presentWorkplace(held);
        throw conflict('already_used', `This account is already the login of ${staff_name} at this salon.`);
      }
      await link.$query(trx).patch({ user_id: user.id, accepted_at: now });
      return presentLink(await findLink(trx, scope));
    });
  }),
];
