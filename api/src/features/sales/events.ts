import type { EventKind } from '../../platform/events';
import type { Actor } from '../identity';

export interface SaleVoided {
  visitIds: number[];
  actor: Actor;
}

export const saleVoided: EventKind<SaleVoided> = { name: 'saleVoided' };

export interface LinesStored {
  saleId: number;
}

export const linesSold: EventKind<LinesStored> = { name: 'linesSold' };
/** A refund or a void has added negative lines. */
export const linesTakenBack: EventKind<LinesStored> = { name: 'linesTakenBack' };
