import { randomUUID } from 'node:crypto';
import { isoOf } from '@nikhaar/contract';
import { keyOf } from '../../platform/db/key';
import { NOBODY, type PersonalData, rowsOf, withIsoInstants } from '../../platform/personal-data';
import { presentUser } from './accounts/present';
import { UNVERIFIED } from './phone/numbers';
import { presentSecondFactor } from './second-factor/present';
import { presentSession, sessionsOf } from './sessions/present';

export const identityData: PersonalData = {
  tables: [
    'users',
    'sessions',
    'user_tokens',
    'recovery_codes',
    'google_sign_ins',
    'phone_codes',
    'verified_numbers',
  ],

  async exportOf(db, user, now) {
    const {
      email_verified_at,
      google_subject,
      wants_email,
      wants_sms,
      wants_review_invitations,
      referral_code,
      whatsapp_agreed_at,
    } = user;
    return {
      account: withIsoInstants({
        ...presentUser(user),
        email_verified_at,
        google_subject,
        wants_email,
        wants_sms,
        wants_review_invitations,
        referral_code,
        whatsapp_agreed_at,
      }),
      verified_numbers: await rowsOf(
        db('verified_numbers').select('phone', 'name_key as name', 'used_at').where('user_id', user.id),
      ),
      second_factor: await presentSecondFactor(db, user),
      sessions: (await sessionsOf(db, user, now)).map((session) => ({
        ...presentSession(session, user),
        expires_at: isoOf(session.expire),
      })),
    };
  },

  async erase(trx, { id }, now) {
    for (const table of ['user_tokens', 'sessions', 'recovery_codes', 'verified_numbers'])
      await trx(table).delete().where('user_id', id);
    const username = `erased-${randomUUID()}`;
    await trx('users')
      .where({ id })
      .update({
        name: NOBODY,
        name_key: keyOf(NOBODY),
        phone: null,
        ...UNVERIFIED,
        username,
        username_key: username,
        email: `${username}@erased.invalid`,
        email_verified_at: null,
        password_hash: null,
        google_subject: null,
        second_factor_at: null,
        totp_key: null,
        totp_step: null,
        photo_url: null,
        language: null,
        referral_code: null,
        erased_at: now,
      });
  },
};
