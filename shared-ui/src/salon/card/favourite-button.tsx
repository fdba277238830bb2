import type { Salon } from '@nikhaar/contract';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../actions/icon-button';
import { useT } from '../../language/use-t';
import { color } from '../../theme/tokens';
import { useFavourite } from './use-favourite';

interface FavouriteButtonProps {
  salon: Pick<Salon, 'id' | 'name'>;
  className?: string;
}

export function FavouriteButton({ salon, className }: FavouriteButtonProps): ReactNode {
  const t = useT();
  const { isFavourite, isOffered, toggle } = useFavourite(salon.id);
  if (!isOffered) return null;
  return (
    <IconButton
      className={className}
      label={t('Save {salon} to favorites', { salon: salon.name })}
      aria-pressed={isFavourite}
      onClick={toggle}
    >
      {isFavourite ? <Heart color={color.rani} fill={color.rani} /> : <Heart />}
    </IconButton>
  );
}
