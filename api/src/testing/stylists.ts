import { ok } from './caller';

export async function inviteStylist({ owner }, member) {
  const invitation = await ok(owner.post(`/api/staff/${member.id}/stylist-invitations`));
  return { ...invitation, link: `/api/stylist-links/${invitation.token}` };
}

/** A new, signed-in account that has accepted the member's link. */
export async function stylistFor(api, salon, member = salon.member, role = 'customer') {
  const stylist = await api.signIn(role);
  await ok(stylist.post((await inviteStylist(salon, member)).link));
  return stylist;
}
