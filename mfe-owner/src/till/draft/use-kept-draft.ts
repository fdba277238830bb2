import { dayOf, type KeyHeader } from '@nikhaar/contract';
import { keepInTab, keptInTab, newRequestKey } from '@nikhaar/shared-ui/data';
import { useRef, useState } from 'react';
import type { Draft } from './draft';
import type { OrderBody } from './order';

/** An order that was sent, and the cash that goes with it. */
export interface Attempt {
  body: OrderBody;
  cash: number;
}

export interface Kept {
  draft: Draft;
  /** One key serves the draft however it changes, so the server makes at most one sale of it. */
  key: KeyHeader;
  /** The orders that got no answer. Any one of them may have been saved. */
  unanswered: Attempt[];
}

export interface KeptDraft extends Kept {
  update: (change: (kept: Kept) => Partial<Kept>) => void;
  /** Takes it out of storage once it is billed. */
  forget: () => void;
}

type Stored = Kept & { basis: string };

/**
 * A draft that outlives a reload of its tab. It starts afresh on another day, or if the visits that it began with
 * have changed, unless an order of it is still unanswered.
 */
export function useKeptDraft(name: string, start: Draft): KeptDraft {
  const slot = `nikhaar.till.${name}`;
  const [basis] = useState(() => JSON.stringify([dayOf(Date.now()), start]));
  const [kept, setKept] = useState<Kept>(() => {
    const stored: Stored | null = JSON.parse(keptInTab(slot) ?? 'null');
    const stands = stored && (stored.basis === basis || stored.unanswered.length > 0);
    return stands ? stored : { draft: start, key: newRequestKey(), unanswered: [] };
  });
  const latest = useRef(kept);

  return {
    ...kept,
    // It is stored at once and not in an effect, so that an order is on record before it leaves.
    update(change) {
      latest.current = { ...latest.current, ...change(latest.current) };
      keepInTab(slot, JSON.stringify({ ...latest.current, basis }));
      setKept(latest.current);
    },
    forget: () => keepInTab(slot, null),
  };
}
