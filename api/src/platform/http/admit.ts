import type { Call, Role } from '@nikhaar/contract';
import type { Viewer } from './handle';
import { notAllowed, signedOut } from './refusals';

const ROLE_NAMES: Record<Role, string> = {
  customer: 'customers',
  salon_owner: 'salon owners',
  admin: 'admins',
};
export async function admit(
  { access, wrongRole }: Call,
  viewer: () => Promise<Viewer | null>,
): Promise<Viewer | undefined> {
  if (access === 'public') return undefined;
  const user = await viewer();
  if (!user) throw signedOut();
  if (access.includes(user.role)) return user;
  throw notAllowed(wrongRole ?? `Only ${access.map((role) => ROLE_NAMES[role]).join(' and ')} can do this`);
}
