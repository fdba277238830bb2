import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line, paging } from '../fields';
import { giftCard } from '../records/gift-card';

export const listMyGiftCards = defineCall({
  method: 'GET',
  path: '/api/user/gift-cards',
  summary: "The gift cards in the customer's profile, usable ones first",
  access: ['customer'],
  reads: ['gift-cards'],
  query: z.object(paging),
  output: giftCard,
  paged: true,
});

export const addMyGiftCard = defineCall({
  method: 'POST',
  path: '/api/user/gift-cards',
  summary: 'Add a gift card by its code. It leaves the profile of whoever added it before',
  access: ['customer'],
  changes: ['gift-cards'],
  body: z.object({ code: line('Code', { min: 1, max: 60, tooShort: 'Enter the code on your gift card' }) }),
  output: giftCard,
});
