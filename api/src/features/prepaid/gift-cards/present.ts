import { type GiftCard, type GiftCardEntry, isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { printedCode } from '../../../platform/code';
import { type GiftCardEntryRow, GiftCardRow } from './gift-card-rows';

export function cardsWithSalon(db: Knex): QueryBuilder<GiftCardRow> {
  const salonName = db('salons').select('name').where('salons.id', db.ref('gift_cards.salon_id'));
  return GiftCardRow.query(db).select('gift_cards.*', salonName.as('salon_name'));
}

function statusOf({ balance, expires_at }: GiftCardRow, now: number): GiftCard['status'] {
  if (balance === 0) return 'spent';
  return now > expires_at ? 'expired' : 'active';
}

export function presentCard(card: GiftCardRow, now: number): GiftCard {
  const { id, salon_id, salon_name, recipient, amount, balance } = card;
  return {
    id,
    salon_id,
    salon_name,
    code: printedCode(card.code),
    old_code: card.old_code ?? undefined,
    recipient,
    amount,
    balance,
    status: statusOf(card, now),
    voided: card.voided_at !== null,
    created_at: isoOf(card.created_at),
    expires_at: isoOf(card.expires_at),
  };
}

export function presentLedger(entries: readonly GiftCardEntryRow[]): GiftCardEntry[] {
  let balance = 0;
  return entries.map(({ id, created_at, kind, appointment_id, sale_id, amount }) => {
    balance += amount;
    // Released pages know three kinds.
    const known = kind === 'void' ? ('redemption' as const) : kind === 'opening' ? ('sale' as const) : kind;
    const shown = { kind: known, voided: kind === 'void', ...(kind === 'opening' && { imported: true }) };
    return { ...shown, id, created_at: isoOf(created_at), appointment_id, sale_id, amount, balance };
  });
}
