import {
  createPackage,
  dayOf,
  deletePackage,
  getClientPackage,
  getPackagesOwed,
  getSharedPackages,
  listClientPackages,
  listHeldPackages,
  listPackages,
  shareClientPackages,
  updateClientPackage,
  updatePackage,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { pageOf } from '../../platform/db/page';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { once } from '../../platform/http/request-key';
import { ClientRow, changeRecord, changeSalon, ownRecord, salonFor } from '../salon';
import { extendPackage, sharePackage } from './change-held';
import { heldAt, packagesOwed } from './owed';
import { ClientPackageRow, PackageRow, packagesOnSale } from './package-rows';
import {
  presentHeld,
  presentPackage,
  presentPackages,
  presentPackagesOf,
  presentWithLedger,
} from './present';
import { linkOf, packagesBehind } from './private-link';
import { savePackage } from './save-package';

function changePackage<Result>(
  scope: HandlerInput<typeof deletePackage>,
  change: (trx: Knex, row: PackageRow) => PromiseLike<Result>,
): Promise<Result> {
  const find = (db: Knex): PromiseLike<PackageRow | undefined> =>
    PackageRow.query(db).whereNull('deleted_at').findById(scope.params.id);
  return changeRecord(scope, 'Package', find, async (trx, row) => {
    await salonFor(trx, row.salon_id, scope.user, 'owner');
    return change(trx, row);
  });
}

export const packageRoutes: Route[] = [
  handle(createPackage, ({ db, user, params, body, requestKey, now }) =>
    changeSalon({ db, user }, params.id, async (trx, salon) => {
      const add = (): Promise<PackageRow> => savePackage(trx, salon.id, body, now);
      return presentPackage(
        trx,
        await once(trx, requestKey, add, (id) => packagesOnSale(trx, salon.id).findById(id)),
      );
    }),
  ),

  handle(listPackages, async ({ db, user, params }) =>
    presentPackages(db, await packagesOnSale(db, (await salonFor(db, params.id, user, 'desk')).id)),
  ),

  handle(updatePackage, (scope) =>
    changePackage(scope, async (trx, row) => {
      const fields = { ...(await presentPackage(trx, row)), ...scope.body, kind: row.kind };
      return presentPackage(trx, await savePackage(trx, row.salon_id, fields, scope.now, row));
    }),
  ),

  handle(deletePackage, async (scope) => {
    await changePackage(scope, (trx, row) => row.$query(trx).patch({ deleted_at: scope.now }));
  }),

  handle(listClientPackages, async ({ db, user, params, now }) => {
    const client = await ownRecord(db, user, 'Client', () => ClientRow.query(db).findById(params.id));
    return presentPackagesOf(db, client.id, dayOf(now));
  }),

  handle(getClientPackage, async ({ db, user, params, now }) => {
    const held = await ownRecord(db, user, 'Package', () => ClientPackageRow.query(db).findById(params.id));
    return presentWithLedger(db, held, dayOf(now));
  }),

  handle(updateClientPackage, ({ db, user, params, body, now }) =>
    changeRecord(
      { db, user },
      'Package',
      (each) => ClientPackageRow.query(each).findById(params.id),
      async (trx, held) => {
        if (body.expires_on) {
          await salonFor(trx, held.salon_id, user, 'owner');
          await extendPackage(trx, held, body.expires_on, { made_by: user.id, created_at: now });
        }
        if (body.shared_with) await sharePackage(trx, held, body.shared_with, now);
        return presentWithLedger(trx, held, dayOf(now));
      },
    ),
  ),

  handle(shareClientPackages, ({ db, user, params, body, now }) =>
    changeRecord(
      { db, user },
      'Client',
      (each) => ClientRow.query(each).findById(params.id),
      async (trx, client) => ({ token: await linkOf(trx, client.id, body.renew ?? false, now) }),
    ),
  ),

  handle(getSharedPackages, ({ db, params, now }) => packagesBehind(db, params.token, dayOf(now))),

  handle(getPackagesOwed, async ({ db, user, params, now }) =>
    packagesOwed(db, (await salonFor(db, params.id, user, 'owner')).id, dayOf(now)),
  ),

  handle(listHeldPackages, async ({ db, user, params, query, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const held = heldAt(db, salon.id, dayOf(now), query.only)
      .where(query.kind ? { kind: query.kind } : {})
      .orderByRaw('expires_on is null')
      .orderBy('expires_on', query.only === 'expired' ? 'desc' : 'asc')
      .orderBy('id');
    const { items, total } = await pageOf(held, query, (row) => row);
    return { items: await presentHeld(db, items, dayOf(now)), total };
  }),
];
