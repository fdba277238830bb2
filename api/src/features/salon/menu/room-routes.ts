import { createRoom, deleteRoom, listRooms, type Room, type RoomFields, updateRoom } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../../platform/db/key';
import { handle, type Route, type Scope } from '../../../platform/http/handle';
import { conflict, invalid } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { changeSalon, salonFor } from '../access/access';
import { ownRecord } from '../access/own-record';
import { reindexSalon } from '../details/reindex';
import { roomsChanged } from '../events';
import type { SalonRow } from '../salon-row';
import { menuOf } from './menu';
import { RoomRow, ServiceRow } from './service-row';

const MOST_KINDS = 30;

const byId =
  (id: number) =>
  (db: Knex): PromiseLike<RoomRow | undefined> =>
    RoomRow.query(db).findById(id);

export function roomsOf(db: Knex, salonId: number): PromiseLike<RoomRow[]> {
  return RoomRow.query(db).where('salon_id', salonId).orderBy('id');
}

async function present(db: Knex, room: RoomRow): Promise<Room> {
  const services = await menuOf(db, room.salon_id).where('room_id', room.id).select('id');
  return { ...room, service_ids: services.map(({ id }) => id) };
}

async function refuseWrong(
  trx: Knex,
  salon: SalonRow,
  { name, service_ids = [] }: Partial<RoomFields>,
  ownId?: number,
): Promise<void> {
  const others = (await roomsOf(trx, salon.id)).filter(({ id }) => id !== ownId);
  if (others.length >= MOST_KINDS)
    throw conflict('too_many', `A salon can have at most ${MOST_KINDS} kinds of room`);
  if (name && others.some((other) => keyOf(other.name) === keyOf(name)))
    throw invalid('name', `There is a ${name} already. Raise its number instead`);
  const menu = await menuOf(trx, salon.id);
  for (const id of service_ids) {
    const service = menu.find((each) => each.id === id);
    if (!service) throw invalid('service_ids', `Service ${id} is not on this salon's menu`);
    const taken = others.find((other) => other.id === service.room_id);
    if (taken) throw invalid('service_ids', `${service.name} already needs the ${taken.name}`);
  }
}

async function giveServices(
  trx: Knex,
  { emit, now }: Pick<Scope, 'emit' | 'now'>,
  salon: SalonRow,
  roomId: number,
  ids: number[],
): Promise<void> {
  await menuOf(trx, salon.id).clearOrder().where('room_id', roomId).patch({ room_id: null });
  await ServiceRow.query(trx).findByIds(ids).patch({ room_id: roomId });
  await reindexSalon(trx, salon);
  await emit(trx, roomsChanged, { salonId: salon.id, now });
}

export const roomRoutes: Route[] = [
  handle(listRooms, async ({ db, user, params }) => {
    const rooms: Room[] = [];
    for (const room of await roomsOf(db, (await salonFor(db, params.id, user, 'desk')).id))
      rooms.push(await present(db, room));
    return rooms;
  }),

  handle(createRoom, ({ params, body, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      async function add(): Promise<RoomRow> {
        await refuseWrong(trx, salon, body);
        const { name, count, service_ids } = body;
        const room = await RoomRow.query(trx).insert({
          name,
          count,
          salon_id: salon.id,
          created_at: scope.now,
        });
        await giveServices(trx, scope, salon, room.id, service_ids);
        return room;
      }
      return present(trx, await once(trx, scope.requestKey, add, (id) => byId(id)(trx)));
    }),
  ),

  handle(updateRoom, async ({ params, body, ...scope }) => {
    const { salon_id } = await ownRecord(scope.db, scope.user, 'Room', byId(params.id));
    return changeSalon(scope, salon_id, async (trx, salon) => {
      const room = await ownRecord(trx, scope.user, 'Room', byId(params.id));
      await refuseWrong(trx, salon, body, room.id);
      await room.$query(trx).patch({ name: body.name ?? room.name, count: body.count ?? room.count });
      if (body.service_ids) await giveServices(trx, scope, salon, room.id, body.service_ids);
      return present(trx, room);
    });
  }),

  handle(deleteRoom, async ({ params, ...scope }) => {
    const room = await ownRecord(scope.db, scope.user, 'Room', byId(params.id));
    await changeSalon(scope, room.salon_id, async (trx, salon) => {
      await ServiceRow.query(trx).where({ salon_id: salon.id, room_id: room.id }).patch({ room_id: null });
      await giveServices(trx, scope, salon, room.id, []);
      await room.$query(trx).delete();
    });
  }),
];
