// A bill that is being put together. Nothing here reads the clock, the network or the page.
import type { Buyer, Discounted, MoneyMethod, Visit } from '@nikhaar/contract';

export type LineKind = 'service' | 'product' | 'gift_card' | 'package' | 'wallet';

export interface DraftLine {
  key: number;
  kind: LineKind;
  /** The id of the service, the product or the package. */
  itemId: number | null;
  name: string;
  /** The quote, or the price on the list. */
  listPrice: number;
  price: number;
  /** Of a service that was not booked: the menu's price, for a member who has none of their own. */
  menuPrice?: number;
  /** It is a from-price or a gift card's worth, and the desk has not yet said what it comes to. */
  needsPrice: boolean;
  quantity: number;
  off: Discounted;
  member: { id: number; name: string } | null;
  /** Who shares a service, and the per cent of it that is theirs. */
  second?: { member: { id: number; name: string }; share: number };
  visitId: number | null;
  card?: { recipient: string; months: number };
  /** The client pays for this service, though they have a sitting for it. */
  keepsSittings?: boolean;
}

export type NewLine = Omit<DraftLine, 'key'>;

export interface Tip {
  amount: number;
  /** Null shares it among the members on the lines. */
  member: DraftLine['member'];
  /** An amount for each member, in place of `member`. They come to `amount`. */
  shares?: { member: NonNullable<DraftLine['member']>; amount: number }[];
  /** Null is the way in which the bill is paid. */
  method: MoneyMethod | null;
}

export interface Draft {
  clientId: number | null;
  visitIds: number[];
  lines: DraftLine[];
  off: Discounted;
  tip: Tip;
  collectsDue: boolean;
  buyer: Buyer | null;
  /** The most that the client's wallet pays. Without one it pays all that it can. */
  walletLimit?: number;
}

export type DraftAction =
  | { type: 'add'; line: NewLine }
  | { type: 'save'; line: DraftLine }
  | { type: 'remove'; key: number }
  | { type: 'addVisit'; visit: Visit }
  | { type: 'removeVisit'; id: number }
  | { type: 'client'; id: number | null }
  | { type: 'set'; change: Partial<Pick<Draft, 'off' | 'tip' | 'collectsDue' | 'buyer' | 'walletLimit'>> };

export const EMPTY_DRAFT: Draft = {
  clientId: null,
  visitIds: [],
  lines: [],
  off: {},
  tip: { amount: 0, member: null, method: null },
  collectsDue: false,
  buyer: null,
};

export const MAX_QUANTITY = 999;

export const sellsPackage = ({ kind }: NewLine): boolean => kind === 'package' || kind === 'wallet';

function withLine(lines: readonly DraftLine[], line: NewLine): DraftLine[] {
  return [...lines, { ...line, key: Math.max(0, ...lines.map(({ key }) => key)) + 1 }];
}

function linesOf({ id, items }: Visit): NewLine[] {
  return items.map((item) => ({
    kind: 'service',
    itemId: item.service_id,
    name: item.name,
    listPrice: item.price,
    price: item.price,
    needsPrice: item.price_from,
    quantity: 1,
    off: {},
    member: { id: item.staff_id, name: item.staff_name },
    visitId: id,
  }));
}

/** A visit's last service can be swapped but not removed, or the server would charge the visit as it was quoted. */
export function isLastOfVisit({ lines }: Draft, { key, kind, visitId }: DraftLine): boolean {
  if (kind !== 'service' || visitId === null) return false;
  return !lines.some((line) => line.key !== key && line.kind === 'service' && line.visitId === visitId);
}

export function reduceDraft(draft: Draft, action: DraftAction): Draft {
  const { lines, visitIds } = draft;
  switch (action.type) {
    case 'add': {
      const { kind, itemId } = action.line;
      // A second service stays a line of its own, since another member may have done it.
      const same = lines.find((line) => kind === 'product' && line.kind === kind && line.itemId === itemId);
      if (!same) return { ...draft, lines: withLine(lines, action.line) };
      return reduceDraft(draft, {
        type: 'save',
        line: { ...same, quantity: Math.min(MAX_QUANTITY, same.quantity + 1) },
      });
    }
    case 'save':
      return { ...draft, lines: lines.map((line) => (line.key === action.line.key ? action.line : line)) };
    case 'remove':
      return {
        ...draft,
        lines: lines.filter((line) => line.key !== action.key || isLastOfVisit(draft, line)),
      };
    case 'addVisit': {
      const { visit } = action;
      if (visitIds.includes(visit.id)) return draft;
      return {
        ...draft,
        clientId: draft.clientId ?? visit.client_id,
        visitIds: [...visitIds, visit.id],
        lines: linesOf(visit).reduce(withLine, lines),
      };
    }
    case 'removeVisit':
      return {
        ...draft,
        visitIds: visitIds.filter((id) => id !== action.id),
        lines: lines.filter(({ visitId }) => visitId !== action.id),
      };
    case 'client':
      return action.id === draft.clientId
        ? draft
        : { ...draft, clientId: action.id, collectsDue: false, buyer: null, walletLimit: undefined };
    case 'set':
      return { ...draft, ...action.change };
  }
}

export function startDraft(visits: readonly Visit[], clientId: number | null): Draft {
  return visits.reduce<Draft>((draft, visit) => reduceDraft(draft, { type: 'addVisit', visit }), {
    ...EMPTY_DRAFT,
    clientId,
  });
}

/** The members on the lines, each once. */
export function membersOn({ lines }: Draft): NonNullable<DraftLine['member']>[] {
  const all = lines.flatMap(({ member, second }) => [member, second?.member].flatMap((each) => each ?? []));
  return [...new Map(all.map((member) => [member.id, member])).values()];
}
