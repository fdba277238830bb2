import {
  closeSalon,
  createSalon,
  dayOf,
  deleteException,
  listMySalons,
  listOwnerSalons,
  type MySalon,
  requestApproval,
  SALON_COOKIE,
  setException,
  updateSalon,
} from '@nikhaar/contract';
import { transact } from '../../../platform/db/transaction';
import { handle, type Route, type Scope } from '../../../platform/http/handle';
import { conflict, invalid } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import type { UserRow } from '../../identity';
import { refuseIfClosed } from '../../identity';
import { changeSalon, findSalon, salonIdsOf } from '../access/access';
import { SalonLoginRow } from '../access/login-rows';
import { SalonRow } from '../salon-row';
import { addSalon } from './copy-salon';
import { ExceptionRow } from './exception-row';
import { presentSalon, presentSalons } from './present';
import { patchSalon } from './save-salon';
import { unlistSalon } from './unlist';

const MOST_SALONS = 100;

async function mySalons({ db, ctx, user, now }: Scope & { user: UserRow }): Promise<MySalon[]> {
  const salons = await SalonRow.query(db).whereIn('id', salonIdsOf(db, user)).orderBy('id');
  const logins = await SalonLoginRow.query(db).where('user_id', user.id);
  const presented = await presentSalons(db, salons, now);
  return presented.flatMap((salon) => {
    const login = logins.find(({ salon_id }) => salon_id === salon.id);
    const last_used = String(salon.id) === ctx.cookies.get(SALON_COOKIE);
    return login ? { ...salon, role: login.role, rights: login.rights(), last_used } : [];
  });
}

function refuseIfSuspended(salon: SalonRow): void {
  if (salon.listing_status === 'suspended') {
    throw conflict('suspended', 'This salon is suspended, and only an admin can change that');
  }
}

export const salonRoutes: Route[] = [
  handle(listMySalons, mySalons),
  handle(listOwnerSalons, mySalons),

  handle(createSalon, ({ db, user, body, requestKey, now, emit }) =>
    transact(db, { salonId: body.copy_from_id ?? undefined, userId: user.id }, async (trx) => {
      async function add(): Promise<SalonRow> {
        await refuseIfClosed(trx, user);
        if ((await SalonRow.query(trx).where('owner_id', user.id).resultSize()) >= MOST_SALONS) {
          throw conflict('too_many', `An account can have at most ${MOST_SALONS} salons`);
        }
        return addSalon(trx, body, { user, now, emit });
      }
      return presentSalon(trx, await once(trx, requestKey, add, (id) => findSalon(trx, id)), now);
    }),
  ),

  handle(updateSalon, ({ params, body, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) =>
      presentSalon(trx, await patchSalon(trx, salon, body, now), now),
    ),
  ),

  handle(closeSalon, ({ params, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      refuseIfSuspended(salon);
      await unlistSalon(
        trx,
        salon,
        { status: 'closed' },
        { side: 'salon', user: scope.user, now, emit: scope.emit },
      );
      return presentSalon(trx, salon, now);
    }),
  ),

  handle(requestApproval, ({ params, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      refuseIfSuspended(salon);
      if (salon.listing_status !== 'approved') {
        await salon.$query(trx).patch({ listing_status: 'pending', listing_note: null });
      }
      return presentSalon(trx, salon, now);
    }),
  ),

  handle(setException, ({ params: { id, date }, body, now, ...scope }) =>
    changeSalon(scope, id, async (trx) => {
      if (date < dayOf(now)) throw invalid('date', 'That date has passed');
      await ExceptionRow.query(trx).deleteById([id, date]);
      await ExceptionRow.query(trx).insert({
        salon_id: id,
        date,
        is_open: body.isOpen,
        open: body.open,
        close: body.close,
      });
      return { ...body, date };
    }),
  ),

  handle(deleteException, ({ params: { id, date }, ...scope }) =>
    changeSalon(scope, id, async (trx) => {
      await ExceptionRow.query(trx).deleteById([id, date]);
    }),
  ),
];
