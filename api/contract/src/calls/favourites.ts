import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, paging } from '../fields';
import { salon } from '../records/salon';

export const listFavourites = defineCall({
  method: 'GET',
  path: '/api/favorites',
  summary: "The customer's favourite salons, newest first",
  access: ['customer'],
  reads: ['favourites', 'salons', 'reviews'],
  query: z.object(paging),
  output: salon,
  paged: true,
});

export const listFavouriteIds = defineCall({
  method: 'GET',
  path: '/api/favorites/ids',
  summary: "The ids of all of the customer's favourite salons",
  access: ['customer'],
  reads: ['favourites'],
  output: z.array(z.int()),
});

export const addFavourite = defineCall({
  method: 'PUT',
  path: '/api/favorites/:id',
  summary: 'Make a salon a favourite',
  access: ['customer'],
  changes: ['favourites'],
  params: byId,
});

export const removeFavourite = defineCall({
  method: 'DELETE',
  path: '/api/favorites/:id',
  summary: 'Take a salon off the favourites',
  access: ['customer'],
  changes: ['favourites'],
  params: byId,
});
