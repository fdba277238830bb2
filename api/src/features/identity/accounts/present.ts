import { isoOf, type User } from '@nikhaar/contract';
import { displayPhone } from '../../../platform/phone';
import type { UserRow } from '../user-row';

export function presentUser({
  id,
  username,
  name,
  email,
  phone,
  role,
  photo_url,
  created_at,
  language,
}: UserRow): User {
  return {
    id,
    username,
    name,
    email,
    phone,
    phone_display: phone && displayPhone(phone),
    role,
    photo_url,
    created_at: isoOf(created_at),
    language: language ?? undefined,
  };
}
