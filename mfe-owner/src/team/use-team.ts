import {
  type Leave,
  listLeave,
  listMembers,
  listServices,
  type Member,
  type Service,
} from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQueries } from '@tanstack/react-query';
import type { Loadable } from '../kit/loaded';

export interface Team {
  members: Member[];
  menu: Service[];
  leave: Leave[];
}

export function useTeam(id: number): Loadable<Team> {
  const input = { params: { id } };
  const queries = useQueries({
    queries: [apiQuery(listMembers, input), apiQuery(listServices, input), apiQuery(listLeave, input)],
  });
  const [{ data: members }, { data: menu }, { data: leave }] = queries;
  return {
    data: members && menu && leave && { members, menu, leave },
    error: queries.find(({ error }) => error)?.error,
    refetch: () => Promise.all(queries.map(({ refetch }) => refetch())),
  };
}
