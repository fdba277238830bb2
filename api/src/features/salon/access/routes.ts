import {
  acceptDeskLink,
  type CallOutput,
  createDeskInvitation,
  DAY_MS,
  type DeskInvitation,
  getDeskLink,
  INVITATION_DAYS,
  isoOf,
  listDeskInvitations,
  listDeskLogins,
  revokeDeskInvitation,
  revokeDeskLogin,
  setDeskRights,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { transact } from '../../../platform/db/transaction';
import { hashOf } from '../../../platform/hash';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { conflict, notFound } from '../../../platform/http/refusals';
import { linkTokenOf, once } from '../../../platform/http/request-key';
import type { UserRow } from '../../identity';
import { changeSalon, findSalon, roleAt, salonFor } from './access';
import { DeskInvitationRow, SalonLoginRow } from './login-rows';

const MOST_DESK_LOGINS = 50;

async function findDeskLogin(db: Knex, id: number): Promise<SalonLoginRow> {
  const login = await SalonLoginRow.query(db).findOne({ id, role: 'desk' });
  if (!login) throw notFound('Desk login');
  return login;
}

function openInvitations(db: Knex, salonId: number, now: number): QueryBuilder<DeskInvitationRow> {
  return DeskInvitationRow.query(db)
    .where({ salon_id: salonId, used_at: null })
    .where('expires_at', '>', now);
}

async function refuseTooMany(trx: Knex, salon_id: number, now: number): Promise<void> {
  const joined = await SalonLoginRow.query(trx).where({ salon_id, role: 'desk' }).resultSize();
  if (joined + (await openInvitations(trx, salon_id, now).resultSize()) >= MOST_DESK_LOGINS) {
    throw conflict('too_many', `A salon can have at most ${MOST_DESK_LOGINS} desk logins and invitations`);
  }
}

function presentInvitation({ id, label, expires_at }: DeskInvitationRow): DeskInvitation {
  return { id, label, expires_at: isoOf(expires_at) };
}

/** A spent link still answers to the salon's own logins, so that opening it twice is harmless. */
async function readLink(
  db: Knex,
  { params, user, now }: HandlerInput<typeof getDeskLink>,
): Promise<CallOutput<typeof getDeskLink>> {
  const invitation = await DeskInvitationRow.query(db).findOne({ token_hash: hashOf(params.token) });
  if (!invitation) throw notFound('Invitation');

  const salon = await findSalon(db, invitation.salon_id);
  const has_access = Boolean(await roleAt(db, salon.id, user));
  if (!has_access && (invitation.used_at !== null || invitation.expires_at <= now))
    throw notFound('Invitation');
  return { salon_id: salon.id, salon_name: salon.name, city: salon.city, has_access };
}

export const deskLoginRoutes: Route[] = [
  handle(listDeskLogins, async ({ db, user, params }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const logins = await SalonLoginRow.query(db)
      .join('users', 'users.id', 'memberships.user_id')
      .select('memberships.*', 'users.name', 'users.username')
      .where({ 'memberships.salon_id': salon.id, 'memberships.role': 'desk', 'users.closed_at': null })
      .orderBy('memberships.id')
      .castTo<(SalonLoginRow & Pick<UserRow, 'name' | 'username'>)[]>();
    return logins.map((login) => ({ ...login, rights: login.rights(), created_at: isoOf(login.created_at) }));
  }),

  handle(setDeskRights, async ({ params, body, ...scope }) => {
    const login = await findDeskLogin(scope.db, params.id);
    return changeSalon(scope, login.salon_id, async (trx) => {
      await login.$query(trx).patch(body);
      return (await findDeskLogin(trx, login.id)).rights();
    });
  }),

  handle(revokeDeskLogin, async ({ params, ...scope }) => {
    const login = await findDeskLogin(scope.db, params.id);
    await changeSalon(scope, login.salon_id, async (trx) => login.$query(trx).delete());
  }),

  handle(listDeskInvitations, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    return (await openInvitations(db, salon.id, now).orderBy('id')).map(presentInvitation);
  }),

  handle(createDeskInvitation, ({ params, body, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, { id: salon_id }) => {
      const token = linkTokenOf(scope);
      const link = { token_hash: hashOf(token) };
      async function invite(): Promise<DeskInvitationRow> {
        await refuseTooMany(trx, salon_id, now);
        const expires_at = now + INVITATION_DAYS * DAY_MS;
        return DeskInvitationRow.query(trx).insert({
          ...link,
          salon_id,
          label: body.label ?? null,
          expires_at,
          created_at: now,
        });
      }
      const invitation = await once(trx, scope.requestKey, invite, (id) =>
        DeskInvitationRow.query(trx).patchAndFetchById(id, link),
      );
      return { ...presentInvitation(invitation), token };
    }),
  ),

  handle(revokeDeskInvitation, async ({ params, ...scope }) => {
    const invitation = await DeskInvitationRow.query(scope.db).findById(params.id);
    if (!invitation) throw notFound('Invitation');
    await changeSalon(scope, invitation.salon_id, async (trx) => {
      if (await invitation.$query(trx).delete().whereNull('used_at')) return;
      throw conflict('already_used', 'This link has been used. Remove the desk login instead.');
    });
  }),

  handle(getDeskLink, (scope) => readLink(scope.db, scope)),

  handle(acceptDeskLink, async (scope) => {
    const { db, user, params, now } = scope;
    const { salon_id } = await readLink(db, scope);
    return transact(db, { salonId: salon_id }, async (trx) => {
      const link = await readLink(trx, scope);
      if (link.has_access) return link;

      // An owner who closes their account withdraws the links without the salon's lock.
      const invitation = DeskInvitationRow.query(trx).where('token_hash', hashOf(params.token));
      if (!(await invitation.patch({ used_at: now }))) throw notFound('Invitation');
      await SalonLoginRow.query(trx).insert({ salon_id, user_id: user.id, role: 'desk', created_at: now });
      return { ...link, has_access: true };
    });
  }),
];
