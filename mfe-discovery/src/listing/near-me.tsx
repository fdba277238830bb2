import { Button, Chip, useT } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { LocateFixed } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NO_FILTERS } from './filters';
import type { FilterControls } from './use-filters';

// About 100 m: enough to sort by, and it keeps a doorstep out of a shared address.
const DECIMALS = 3;

/** Sorts by distance. The browser asks for the location only when `locate` is called. */
function useLocate(change: FilterControls['change']): { isAsking: boolean; locate: () => void } {
  const t = useT();
  const [isAsking, setAsking] = useState(false);

  function sortAround({ coords }: GeolocationPosition): void {
    setAsking(false);
    const near = [coords.latitude, coords.longitude].map((degrees) => degrees.toFixed(DECIMALS)).join();
    change({ near, sort: 'distance', order: 'asc' });
  }

  function explain({ code, PERMISSION_DENIED }: GeolocationPositionError): void {
    setAsking(false);
    const text =
      code === PERMISSION_DENIED
        ? t('Allow location for this site in your browser, or search for your area by name.')
        : t('Please try again, or search for your area by name.');
    toast({ kind: 'warning', title: t('We could not find where you are'), text });
  }

  function locate(): void {
    setAsking(true);
    navigator.geolocation.getCurrentPosition(sortAround, explain, { timeout: 15_000, maximumAge: 60_000 });
  }

  return { isAsking, locate };
}

export function NearMe({ filters, change }: FilterControls): ReactNode {
  const t = useT();
  const { isAsking, locate } = useLocate(change);
  const isOn = filters.near !== undefined;
  const forget = (): void => change({ near: undefined, ...(filters.sort === 'distance' && NO_FILTERS) });

  return (
    <Chip selected={isOn} aria-busy={isAsking} onClick={isOn ? forget : locate}>
      {!isOn && <LocateFixed size={16} />}
      {isAsking ? t('Locating...') : t('Near me')}
    </Chip>
  );
}

/** Offered to somebody who typed "near me". */
export function LocationOffer({ change }: Pick<FilterControls, 'change'>): ReactNode {
  const t = useT();
  const { isAsking, locate } = useLocate(change);
  return (
    <Button size="small" aria-busy={isAsking} onClick={locate}>
      <LocateFixed size={16} />
      {isAsking ? t('Locating...') : t('Use My Location')}
    </Button>
  );
}
