import { listMembers, type Visit } from '@nikhaar/contract';
import { useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';

/** Whom the customer asked for, in words. The salon may have given the visit to somebody else. */
export function useWish({ salon_id, items, wanted_staff_id, wanted_gender }: Visit): string | null {
  const t = useT();
  const assigned = items.find((item) => item.staff_id === wanted_staff_id);
  const { data: team } = useQuery({
    ...apiQuery(listMembers, { params: { id: salon_id } }),
    enabled: wanted_staff_id !== null && !assigned,
  });
  if (!wanted_staff_id)
    return wanted_gender && t(wanted_gender === 'woman' ? 'You asked for a woman' : 'You asked for a man');
  const name = assigned?.staff_name ?? team?.find(({ id }) => id === wanted_staff_id)?.name;
  return name ? t('You asked for {name}', { name }) : t('You asked for another professional');
}
