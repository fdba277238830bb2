import type { OrderedLine } from '@nikhaar/contract';
import { invalid } from '../../../platform/http/refusals';
import type { MemberRow } from '../../salon';
import type { SaleLineRow } from '../sale-rows';

export type SecondMember = Pick<SaleLineRow, 'second_staff_id' | 'second_staff_name' | 'second_share'>;

const UNSHARED: SecondMember = { second_staff_id: null, second_staff_name: null, second_share: null };

/** Who shares a service with its first member. */
export function secondMemberOf(
  { second_staff_id, second_share }: OrderedLine,
  { kind, staff_id }: Partial<Pick<SaleLineRow, 'kind' | 'staff_id'>>,
  team: readonly MemberRow[],
  lineField: string,
): SecondMember {
  const field = `${lineField}.second_staff_id`;
  if (!second_staff_id) {
    if (second_share) throw invalid(field, 'Choose who has this share');
    return UNSHARED;
  }
  if (kind !== 'service') throw invalid(field, 'Only a service can be shared');
  if (!staff_id) throw invalid(`${lineField}.staff_id`, 'Choose the first member too');
  if (staff_id === second_staff_id) throw invalid(field, 'Choose somebody else to share the service');
  const member = team.find(({ id }) => id === second_staff_id);
  if (!member) throw invalid(field, "That person is not on this salon's team");
  return { second_staff_id, second_staff_name: member.name, second_share: second_share ?? 50 };
}
