import { Chip } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { LocateFixed } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NO_FILTERS } from './filters';
import type { FilterControls } from './use-filters';

// About 100 m: enough to sort by, and it keeps a doorstep out of a shared address.
const DECIMALS = 3;

/** Sorts by distance. The browser asks for the location only after this tap. */
export function NearMe({ filters, change }: FilterControls): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const isOn = filters.near !== undefined;

  function sortAround({ coords }: GeolocationPosition): void {
    setAsking(false);
    const near = [coords.latitude, coords.longitude].map((degrees) => degrees.toFixed(DECIMALS)).join();
    change({ near, sort: 'distance', order: 'asc' });
  }

  function explain({ code, PERMISSION_DENIED }: GeolocationPositionError): void {
    setAsking(false);
    const text =
      code === PERMISSION_DENIED
        ? 'Allow location for this site in your browser, or search for your area by name.'
        : 'Please try again, or search for your area by name.';
    toast({ kind: 'warning', title: 'We could not find where you are', text });
  }

  function toggle(): void {
    if (isOn) {
      change({ near: undefined, ...(filters.sort === 'distance' && NO_FILTERS) });
      return;
    }
    setAsking(true);
    navigator.geolocation.getCurrentPosition(sortAround, explain, { timeout: 15_000, maximumAge: 60_000 });
  }

  return (
    <Chip selected={isOn} aria-busy={isAsking} onClick={toggle}>
      {!isOn && <LocateFixed size={16} />}
      {isAsking ? 'Locating...' : 'Near me'}
    </Chip>
  );
}
