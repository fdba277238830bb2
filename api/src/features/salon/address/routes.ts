import { findAddress, getAddress, paths, setAddress } from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { notFound } from '../../../platform/http/refusals';
import { changeSalon, salonFor, visibleSalon } from '../access/access';
import { AddressRow } from './address-row';
import { addressOf, changeAddress, giveAddress } from './addresses';
import { addressNameOf } from './names';

export const addressRoutes: Route[] = [
  handle(findAddress, async (scope) => {
    const address = await AddressRow.query(scope.db).findOne({ name: addressNameOf(scope.params.name) });
    if (!address) throw notFound('Salon');
    const { id } = await visibleSalon(scope, address.salon_id);
    return { salon_id: id, path: paths.salon(id) };
  }),

  handle(getAddress, async ({ params, now, ...scope }) => {
    const address = await addressOf(scope.db, await salonFor(scope.db, params.id, scope.user, 'owner'));
    // A salon that an earlier release made gets its address when its owner first looks.
    return address ?? changeSalon(scope, params.id, (trx, salon) => giveAddress(trx, salon, now));
  }),

  handle(setAddress, ({ params, body, now, ...scope }) =>
    changeSalon(scope, params.id, (trx, salon) => changeAddress(trx, salon, body.name, now)),
  ),
];
