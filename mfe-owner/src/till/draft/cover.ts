// Which of a client's packages a draft draws on, by the server's rules and in its order.
import { bestMembership, drawOn, sumOf, type Usable } from '@nikhaar/contract';
import { type Draft, type DraftLine, sellsPackage } from './draft';

export interface Held extends Usable {
  /** Tells it from the others, also when this bill is the one that sells it. */
  key: string;
  name: string;
  service_name: string | null;
  service_price: number | null;
}

export interface Holdings {
  /** What each client on the bill can use today, their relatives' packages included. */
  byClient: Partial<Record<number, Held[]>>;
  clientOfVisit: Partial<Record<number, number>>;
  /** What each package on sale would hold if it were sold today. */
  onSale: Partial<Record<number, Omit<Held, 'key'>>>;
}

export const NO_HOLDINGS: Holdings = { byClient: {}, clientOfVisit: {}, onSale: {} };

export interface LineCover {
  /** The sittings that the lines before it leave for its service. */
  sittings: number;
  /** The package whose sittings pay for it. */
  paidBy?: string;
  membership?: Held;
}

export interface Cover {
  lines: LineCover[];
  /** Each package of the bill's client, with the sittings that this bill leaves in it. */
  own: Held[];
}

export function coverOf(draft: Draft, { byClient, clientOfVisit, onSale }: Holdings): Cover {
  // Relatives who share a package get the same copy, so that each use sees those before it.
  const copies = new Map<string, Held>();
  const bought = draft.lines.filter(sellsPackage).flatMap(({ key, itemId }) => {
    const terms = onSale[itemId ?? 0];
    return terms ? { ...terms, key: `line ${key}` } : [];
  });
  function usableBy(clientId: number | null): Held[] {
    if (clientId === null) return [];
    return [...(byClient[clientId] ?? []), ...(clientId === draft.clientId ? bought : [])].map((held) => {
      const copy = copies.get(held.key) ?? { ...held };
      copies.set(held.key, copy);
      return copy;
    });
  }

  function cover({ kind, itemId, visitId, quantity, keepsSittings }: DraftLine): LineCover {
    if (kind !== 'service') return { sittings: 0 };
    const usable = usableBy(clientOfVisit[visitId ?? draft.visitIds[0] ?? 0] ?? draft.clientId);
    const suitable = usable.filter((held) => held.kind === 'sittings' && held.service_id === itemId);
    const sittings = sumOf(suitable.map(({ remaining }) => remaining));
    const draws = keepsSittings || sittings < quantity ? [] : drawOn(suitable, quantity);
    for (const { from, amount } of draws) from.remaining -= amount;
    return { sittings, paidBy: draws[0]?.from.name, membership: bestMembership(usable) };
  }

  return { lines: draft.lines.map(cover), own: usableBy(draft.clientId) };
}
