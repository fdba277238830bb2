import { color, controlStyles } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { styled } from 'styled-components';

const PAUSE_MS = 200;

const Frame = styled.search`
  display: block;
  position: relative;
  flex: 1 1 320px;

  svg {
    position: absolute;
    top: 14px;
    left: 14px;
    color: ${color.muted};
    pointer-events: none;
  }

  input {
    ${controlStyles}
    padding-left: 44px;
  }
`;

/** Writes `?search=` once typing pauses. */
export function ClientSearch(): ReactNode {
  const filters = useFilters();
  const inAddress = filters.get('search') ?? '';
  // Holds the text only until the address has caught up, so that Back and links still change the field.
  const [typed, setTyped] = useState<string>();
  if (typed === inAddress) setTyped(undefined);

  const apply = useEffectEvent((search: string) => filters.set({ search }));
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => apply(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Frame>
      <Search size={20} />
      <input
        type="search"
        aria-label="Search clients"
        placeholder="Search by phone or name"
        autoComplete="off"
        maxLength={100}
        value={typed ?? inAddress}
        onChange={(event) => setTyped(event.target.value)}
      />
    </Frame>
  );
}
