import { isoOf, type User } from '@nikhaar/contract';
import { displayPhone } from '../../../platform/phone';
import type { UserRow } from '../user-row';

export function presentUser({
  id,
  username,
  name,
  email,
  phone,
  verified_phone,
  role,
  photo_url,
  created_at,
  language,
}: UserRow): User {
  return {
    id,
    username,
    name,
    email: email ?? '',
    phone,
    phone_display: phone && displayPhone(phone),
    phone_verified: verified_phone ? true : undefined,
    role,
    photo_url,
    created_at: isoOf(created_at),
    language: language ?? undefined,
  };
}
