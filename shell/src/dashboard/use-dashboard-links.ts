import { listMySalons, type NavigationLink } from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import { useLinks } from '../navigation/links';

/** Whether the user works the front desks of salons, and owns none. */
export function useOnlyWorksDesks(): boolean {
  const enabled = useSession().user?.role === 'salon_owner';
  const { data: salons = [] } = useQuery({ ...apiQuery(listMySalons), enabled });
  return salons.length > 0 && salons.every((salon) => salon.role === 'desk');
}

export function useDashboardLinks(place: 'sidebar' | 'bottom-bar'): NavigationLink[] {
  const onlyWorksDesks = useOnlyWorksDesks();
  return useLinks(place).filter(({ notForDesks }) => !(notForDesks && onlyWorksDesks));
}
