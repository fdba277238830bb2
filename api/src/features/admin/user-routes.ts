import { type AdminUser, fold, listAdminUsers, setUserSuspension } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { contains } from '../../platform/db/dialect';
import { pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import { readPhone } from '../../platform/phone';
import { presentUser, SessionRow, systemActor, UserRow } from '../identity';
import { tellOfAccount } from '../notifications';
import { recordAction } from './actions';
import { alignSalonsWithOwner } from './owner-suspension';

class Account extends UserRow {
  declare listed_salons: number;
}

/** A closed account is hidden from admins too. */
function accounts(db: Knex): QueryBuilder<Account> {
  const listed = db('salons')
    .count()
    .where({ owner_id: db.ref('users.id'), listing_status: 'approved' });
  return Account.query(db).select('users.*', listed.as('listed_salons')).whereNull('closed_at');
}

function presentAccount(account: Account): AdminUser {
  const { suspended_at, listed_salons } = account;
  return { ...presentUser(account), suspended: suspended_at !== null, listed_salons };
}

export const adminUserRoutes: Route[] = [
  handle(listAdminUsers, ({ db, query: { view, search, ...paging } }) => {
    const users = accounts(db).orderBy('id', 'desc');
    if (view === 'suspended') users.whereNotNull('suspended_at');
    else if (view !== 'all') users.where('role', view);
    if (search) {
      users.where((any) =>
        any
          .whereRaw(...contains('name_key', fold(search)))
          .orWhereRaw(...contains('username_key', fold(search)))
          .orWhereRaw(...contains('email', fold(search)))
          .orWhereRaw(...contains('phone', readPhone(search) ?? search)),
      );
    }
    return pageOf(users, paging, presentAccount);
  }),

  handle(setUserSuspension, async (scope) => {
    await transact(scope.db, { userId: scope.params.id }, async (trx) => {
      const { suspended } = scope.body;
      const account = await accounts(trx).findById(scope.params.id);
      if (!account) throw notFound('User');
      if (suspended && account.id === scope.user.id) {
        throw conflict('own_account', 'You cannot suspend your own account');
      }

      if (suspended !== (account.suspended_at !== null)) {
        await account.$query(trx).patch({ suspended_at: suspended ? scope.now : null });
        await SessionRow.query(trx).delete().where('user_id', account.id);
        await recordAction(trx, scope, suspended ? 'suspend' : 'reinstate', 'user');
        await tellOfAccount(trx, account, suspended, scope.now);
      }
    });
    await alignSalonsWithOwner(scope.db, scope.params.id, systemActor(scope));
    return presentAccount(await accounts(scope.db).findById(scope.params.id).throwIfNotFound());
  }),
];
