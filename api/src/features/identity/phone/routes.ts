import { randomBytes } from 'node:crypto';
import { ApiError, getDemoCode, sendPhoneCode, signInByPhone, verifyPhone } from '@nikhaar/contract';
import { transact } from '../../../platform/db/transaction';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { conflict, notAllowed, notFound } from '../../../platform/http/refusals';
import { changeUser, confirmPassword } from '../accounts/change-account';
import { presentUser } from '../accounts/present';
import { tellOfChange } from '../accounts/security-notice';
import { checkSecondFactor } from '../second-factor/check-code';
import { startSession } from '../sessions/session';
import { UserRow } from '../user-row';
import { checkCode, spendCode } from './codes';
import { chooseWhatsApp, claimNumber, hasOnlyPhone, holderOf } from './numbers';
import { latestCode, mobileField, offersWhatsApp, sendCode } from './send-code';

type SignIn = HandlerInput<typeof signInByPhone>;

function newCustomer({ body: { name, language }, now }: SignIn): Partial<UserRow> {
  if (!name) {
    const message = 'Please tell us your name';
    throw new ApiError(400, { code: 'name_required', message, errors: { name: message } });
  }
  const username = `customer-${randomBytes(6).toString('hex')}`;
  return { username, username_key: username, name, language, role: 'customer', created_at: now };
}

async function admit(scope: SignIn, user: UserRow): Promise<void> {
  if (user.suspended_at) throw notAllowed('This account is suspended. Please contact us.', 'suspended');
  // A stylist's login can be on a customer's account, and shows a salon's clients.
  if (user.role !== 'customer' || (await scope.db('stylist_logins').where('user_id', user.id).first('id')))
    throw notAllowed('This account works at a salon, so a code does not open it. Please use your password.');
  await checkSecondFactor(scope, user, scope.body.second_factor_code);
}

async function signIn(scope: SignIn): Promise<UserRow> {
  const { db, config, body, now } = scope;
  const code = await checkCode(db, mobileField(config, body.phone), body.code, now);
  const holder = await holderOf(db, code.phone, now);
  if (holder) await admit(scope, holder);

  return transact(db, { userId: holder?.id }, async (trx) => {
    await spendCode(trx, code);
    const user = await (holder?.$query(trx) ?? UserRow.query(trx).insertAndFetch(newCustomer(scope)));
    await claimNumber(trx, user, code.phone, now);
    if (body.wants_whatsapp && offersWhatsApp(config)) await chooseWhatsApp(trx, user, true, now);
    return user;
  });
}

export const phoneRoutes: Route[] = [
  handle(sendPhoneCode, (scope) => sendCode(scope, mobileField(scope.config, scope.body.phone), scope.body)),

  handle(signInByPhone, async (scope) => {
    const user = await signIn(scope);
    await startSession(scope, user);
    return presentUser(user);
  }),

  // A verified number is a way into the account, so adding one takes the password, as a new address does.
  handle(verifyPhone, async (scope) => {
    const { db, config, body, now } = scope;
    const phone = mobileField(config, body.phone);
    await confirmPassword(scope, body.current_password);
    const code = await checkCode(db, phone, body.code, now);
    return changeUser(db, scope.user.id, async (trx, user) => {
      await spendCode(trx, code);
      const holder = await holderOf(trx, phone, now);
      if (holder && holder.id !== user.id && (hasOnlyPhone(holder) || holder.suspended_at)) {
        const message = 'This number already has an account. Log out, and sign in with the number.';
        throw conflict('phone_taken', message, 'phone');
      }
      if (user.verified_phone !== phone) await tellOfChange(trx, user, 'phone', now);
      await claimNumber(trx, user, phone, now);
      return presentUser(user);
    });
  }),

  handle(getDemoCode, async ({ db, config, query }) => {
    const code = config.demo && (await latestCode(db, mobileField(config, query.number)));
    if (!code) throw notFound('Code');
    return { code };
  }),
];
