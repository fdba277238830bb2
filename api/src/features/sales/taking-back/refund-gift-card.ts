import type { MoneyMethod } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { cancelGiftCard, type GiftCardRow } from '../../prepaid';
import { refuseWithout } from '../../salon';
import { type Cashier, recordMoney } from '../cashier';
import { SaleLineRow, SaleRow } from '../sale-rows';
import { statementOf } from '../statement';
import { refund } from './refund';

/** A card that was sold on a bill is refunded on that bill. */
export async function refundGiftCard(
  trx: Knex,
  card: GiftCardRow,
  method: MoneyMethod,
  cashier: Cashier,
): Promise<void> {
  const { id: gift_card_id, salon_id, amount } = card;
  await refuseWithout(trx, 'may_refund', salon_id, cashier.user);
  if (card.voided_at) throw conflict('wrong_status', 'This gift card has already been refunded');
  const line = await SaleLineRow.query(trx).findOne({ gift_card_id, entry: 'sale' });
  if (line) {
    const sale = await SaleRow.query(trx).findById(line.sale_id).throwIfNotFound();
    await refund(trx, await statementOf(trx, sale), { method, lines: [{ id: line.id, amount }] }, cashier);
    return;
  }
  await cancelGiftCard(trx, gift_card_id, cashier.now);
  await recordMoney(
    trx,
    { salon_id, gift_card_id, kind: 'gift_card_sale', method, amount: -amount },
    cashier,
  );
}
