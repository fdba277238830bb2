import type { Salon } from '@nikhaar/contract';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../actions/icon-button';
import { color } from '../../theme/tokens';
import { useFavourite } from './use-favourite';

interface FavouriteButtonProps {
  salon: Pick<Salon, 'id' | 'name'>;
  className?: string;
}

export function FavouriteButton({ salon, className }: FavouriteButtonProps): ReactNode {
  const { isFavourite, isOffered, toggle } = useFavourite(salon.id);
  if (!isOffered) return null;
  return (
    <IconButton
      className={className}
      label={`Save ${salon.name} to favorites`}
      aria-pressed={isFavourite}
      onClick={toggle}
    >
      {isFavourite ? <Heart color={color.rani} fill={color.rani} /> : <Heart />}
    </IconButton>
  );
}
