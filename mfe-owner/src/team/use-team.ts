import {
  type Leave,
  listLeave,
  listMembers,
  listPayTerms,
  listServices,
  type Member,
  type PayTerms,
  type Service,
} from '@nikhaar/contract';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQueries } from '@tanstack/react-query';
import type { Loadable } from '../kit/loaded';

export interface Team {
  members: Member[];
  menu: Service[];
  leave: Leave[];
  terms: (PayTerms & { id: number })[];
}

export function useTeam(id: number): Loadable<Team> {
  const input = { params: { id } };
  const queries = useQueries({
    queries: [
      apiQuery(listMembers, input),
      apiQuery(listServices, input),
      apiQuery(listLeave, input),
      apiQuery(listPayTerms, input),
    ],
  });
  const [{ data: members }, { data: menu }, { data: leave }, { data: terms }] = queries;
  return {
    data: members && menu && leave && terms && { members, menu, leave, terms },
    error: queries.find(({ error }) => error)?.error,
    refetch: () => Promise.all(queries.map(({ refetch }) => refetch())),
  };
}
