import * as z from 'zod/mini';
import { currentPassword, name, password } from '../account-fields';
import { defineCall, ROLES } from '../call';
import { email, phone } from '../contact-fields';
import { clearable, flag, oneOf } from '../fields';
import { LANGUAGES } from '../languages';
import { giftCard } from '../records/gift-card';
import { user } from '../records/user';
import { salonAmount } from './own-referrals';

const account = z.extend(user, {
  has_password: z.boolean(),
  has_google: z.boolean(),
  email_verified: z.boolean(),
  wants_email: z.boolean(),
  wants_sms: z.boolean(),
  wants_whatsapp: z.boolean(),
  wants_review_invitations: z.boolean(),
  /** The visits that closing the account would cancel: a customer's own, or those at an owner's salons. */
  upcoming_visits: z.int(),
  /** The salons that closing the account would close down. */
  open_salons: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      /** What customers can still spend there, on gift cards and as credit. */
      owed: z.int(),
    }),
  ),
  /** The referral credit that closing the account would forfeit. */
  credit: z.array(salonAmount),
  /** The usable gift cards in the customer's profile. */
  gift_cards: z.array(giftCard),
  /** The customer's deposits that salons hold, owe back or have yet to check. */
  deposits: z.array(
    z.object({ code: z.string(), amount: z.int(), salon_name: z.string(), phone_display: z.string() }),
  ),
});
export type Account = z.output<typeof account>;

export const getAccount = defineCall({
  method: 'GET',
  path: '/api/user/account',
  summary: 'How the user signs in, and what closing their account would end',
  access: ROLES,
  reads: ['account', 'visits', 'gift-cards', 'referrals'],
  output: account,
});

export const updateUser = defineCall({
  method: 'PUT',
  path: '/api/user',
  summary: "Change the user's name, phone or, with their password, e-mail address",
  access: ROLES,
  changes: ['user', 'account'],
  body: z.object({
    name: z.optional(name),
    phone: clearable(phone),
    /** An account that has no address may send back the empty one that it was shown. */
    email: clearable(email),
    current_password: currentPassword,
  }),
  output: user,
});

export const setChannels = defineCall({
  method: 'PUT',
  path: '/api/user/channels',
  summary:
    'Choose whether news of appointments comes by e-mail, SMS and WhatsApp, and whether reviews are invited',
  access: ROLES,
  changes: ['account'],
  body: z.object({
    wants_email: z.optional(flag('Email')),
    wants_sms: z.optional(flag('SMS')),
    wants_whatsapp: z.optional(flag('WhatsApp')),
    wants_review_invitations: z.optional(flag('Review invitations')),
  }),
});

export const setLanguage = defineCall({
  method: 'PUT',
  path: '/api/user/language',
  summary: "Choose the language of the user's pages and messages",
  access: ROLES,
  changes: ['user'],
  body: z.object({ language: oneOf('Language', LANGUAGES) }),
});

export const changePassword = defineCall({
  method: 'PUT',
  path: '/api/user/password',
  summary: "Change or set the password, and end the user's other sessions",
  access: ROLES,
  changes: ['account'],
  body: z.object({ current_password: currentPassword, password }),
});

export const downloadMyData = defineCall({
  method: 'GET',
  path: '/api/user/export',
  summary: "The user's personal data as one file",
  access: ROLES,
  reads: ['account', 'visits', 'reviews', 'favourites', 'gift-cards', 'referrals'],
  download: 'application/json',
  lengthy: true,
});

export const closeAccount = defineCall({
  method: 'POST',
  path: '/api/user/close',
  summary: 'Close the account, cancel its upcoming visits and close down its salons',
  access: ['customer', 'salon_owner'],
  changes: ['user'],
  body: z.object({ current_password: currentPassword }),
});
