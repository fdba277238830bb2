import type { EventKind } from '../../platform/events';
import type { Actor } from '../identity';

export interface SaleVoided {
  visitIds: number[];
  actor: Actor;
}

export const saleVoided: EventKind<SaleVoided> = { name: 'saleVoided' };
