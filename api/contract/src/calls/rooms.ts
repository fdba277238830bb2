import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, id, line, listOf, retryable, wholeNumber } from '../fields';

const room = z.object({
  id: z.int(),
  salon_id: z.int(),
  name: z.string(),
  count: z.int(),
  service_ids: z.array(z.int()),
});
export type Room = z.output<typeof room>;

const roomFields = z.object({
  name: line('Name', { min: 1, max: 60 }),
  count: wholeNumber('Number of rooms', { min: 1, max: 50 }),
  /** A service needs one kind of room at most. */
  service_ids: listOf('Services', id('Service'), 1000),
});
export type RoomFields = z.output<typeof roomFields>;

export const listRooms = defineCall({
  method: 'GET',
  path: '/api/salons/:id/rooms',
  summary: "A salon's kinds of room, and the services that need each",
  access: ['salon_owner'],
  reads: ['menu'],
  params: byId,
  output: z.array(room),
});

export const createRoom = defineCall({
  method: 'POST',
  path: '/api/salons/:id/rooms',
  summary: 'Add a kind of room. Upcoming visits for its services take one too',
  access: ['salon_owner'],
  changes: ['menu', 'visits'],
  params: byId,
  headers: retryable,
  body: roomFields,
  output: room,
  creates: true,
});

export const updateRoom = defineCall({
  method: 'PUT',
  path: '/api/rooms/:id',
  summary: "Change a kind of room's name, number or services",
  access: ['salon_owner'],
  changes: ['menu', 'visits'],
  params: byId,
  body: z.partial(roomFields),
  output: room,
});

export const deleteRoom = defineCall({
  method: 'DELETE',
  path: '/api/rooms/:id',
  summary: 'Remove a kind of room. Its services then need none',
  access: ['salon_owner'],
  changes: ['menu', 'visits'],
  params: byId,
});
