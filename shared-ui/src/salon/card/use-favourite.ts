import { addFavourite, listFavouriteIds, paths, removeFavourite, request } from '@nikhaar/contract';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { apiQuery, refresh } from '../../data/api-query';
import { useT } from '../../language/use-t';
import { holdFavourite, takeHeldFavourite } from './pending-favourite';

interface Change {
  id: number;
  wanted: boolean;
}

export interface Favourite {
  isFavourite: boolean;
  /** False for owners and admins, who have no favourites. */
  isOffered: boolean;
  toggle: () => void;
}

const MUTATION_KEY = ['favourite'];

function useChangeFavourite(): (change: Change) => void {
  const t = useT();
  const queryClient = useQueryClient();
  const { queryKey } = apiQuery(listFavouriteIds);

  function show({ id, wanted }: Change): void {
    queryClient.setQueryData<number[]>(queryKey, (ids = []) => [
      ...ids.filter((each) => each !== id),
      ...(wanted ? [id] : []),
    ]);
  }

  return useMutation({
    mutationKey: MUTATION_KEY,
    // One scope sends quick taps in order, so that the last one wins.
    scope: { id: 'favourite' },
    mutationFn: ({ id, wanted }: Change) =>
      request(wanted ? addFavourite : removeFavourite, { params: { id } }),
    onMutate: async (change) => {
      await queryClient.cancelQueries({ queryKey });
      show(change);
    },
    onSuccess: (_, { wanted }) =>
      toast({ kind: 'success', title: wanted ? t('Added to favorites') : t('Removed from favorites') }),
    onError: (error, { id, wanted }) => {
      show({ id, wanted: !wanted });
      toast({ kind: 'error', title: t('Could not update favorites'), text: t.error(error) });
    },
    onSettled: () => {
      const isLast = queryClient.isMutating({ mutationKey: MUTATION_KEY }) === 1;
      if (isLast) void refresh(queryClient, addFavourite.changes);
    },
  }).mutate;
}

/** A salon's heart. A visitor's tap leads through sign-in and back, and is then saved. */
export function useFavourite(salonId: number): Favourite {
  const t = useT();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const change = useChangeFavourite();

  const isCustomer = user?.role === 'customer';
  const { data: ids } = useQuery({ ...apiQuery(listFavouriteIds), enabled: isCustomer });
  const isFavourite = isCustomer && Boolean(ids?.includes(salonId));

  useEffect(() => {
    const id = isCustomer ? takeHeldFavourite() : undefined;
    if (id) change({ id, wanted: true });
  }, [isCustomer, change]);

  function toggle(): void {
    if (user) {
      change({ id: salonId, wanted: !isFavourite });
      return;
    }
    holdFavourite(salonId);
    toast({ kind: 'info', title: t('Please log in to save this salon') });
    void navigate(paths.auth({ redirect: pathname + search }));
  }

  return { isFavourite, isOffered: isCustomer || !user, toggle };
}
